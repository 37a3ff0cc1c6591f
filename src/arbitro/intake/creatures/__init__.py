"""Stat blocks, sheets, spreadsheets and exports, read into entries for a campaign's library."""

from arbitro.intake.creatures.haul import Haul
from arbitro.intake.creatures.reader import read_creatures

__all__ = ["Haul", "read_creatures"]
