"""Fifth-edition stat blocks, sheets and exports, read as this game's creatures and spells."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from arbitro.engine.reading.blocks import Block, blocks_of
from arbitro.engine.statblocks import Draft, Scale, Statblocks
from arbitro.message import _
from arbitro.rulesets.heridas.model.terms import ABILITIES
from arbitro.rulesets.heridas.statblocks import layout
from arbitro.rulesets.heridas.statblocks.monsters_json import monster
from arbitro.rulesets.heridas.statblocks.sheets import assemble
from arbitro.rulesets.heridas.statblocks.spells_json import spell
from arbitro.rulesets.heridas.statblocks.words import LABELS

_OF_A_PC = {"level", "class", "race", "player", "wp"}


class HeridasStatblocks:
    labels, scaled = LABELS, True
    formats = _(
        "5e stat blocks in Spanish or English, character sheets, the party's spreadsheet, or the 5e-bits JSON of "
        "monsters and spells."
    )
    example = _("Footpad: AC 12, HP 11, Speed 30 ft., cudgel +3 (1d4+1 bludgeoning)")

    def blocks(self, lines: Sequence[str]) -> Iterable[Block]:
        return blocks_of(layout.lines_of(lines), LABELS)

    def creature(self, block: Block, scale: Scale) -> Draft:
        draft, keys = Draft({"name": block.name}), {stat.key for stat in block.stats}
        if "challenge" not in keys and (keys & _OF_A_PC or (block.listed and keys & set(ABILITIES))):
            draft.data["pc"] = True
        loose = [text for line in block.lines for text in line.loose]
        return assemble(draft, block.stats, loose, layout.paragraphs(block.lines), scale)

    def exported(self, record: Mapping[str, Any], scale: Scale) -> Draft | None:
        keys = {key.lower(): value for key, value in record.items()}
        if "hit_points" in keys or "armor_class" in keys:
            return monster(keys, scale)
        return spell(keys) if "casting_time" in keys else None


STATBLOCKS: Statblocks = HeridasStatblocks()
