"""Creatures as Into the Odd and Cairn write them: one line of figures and gear, and some remarks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from arbitro.engine.reading.blocks import Block, blocks_of, classified, paired
from arbitro.engine.reading.labels import Labels, Stat, points, whole
from arbitro.engine.reading.pasted import has_words
from arbitro.engine.statblocks import Draft, Scale, Statblocks
from arbitro.message import _
from arbitro.rulesets.kosmos.model.terms import ABILITIES
from arbitro.rulesets.kosmos.statblocks.gear import is_gear, read_gear

LABELS = Labels(
    figures={
        "hp": "pg|hp|pv|pdg|puntos de golpe|puntos de vida|proteccion contra golpes|proteccion de golpe|hit points"
        "|hit protection|pg actuales|current hp",
        "max_hp": "pg max|pg maximos|max pg|max hp|hp max",
        "armor": "armadura|arm|armor|armour|blindaje",
        "str": "fue|fuerza|str|strength",
        "agi": "agi|agilidad|agility|des|destreza|dex|dexterity",
        "men": "men|mente|mind|vol|voluntad|wil|will|willpower|cha|car|carisma|charisma",
        "level": "nivel|niv|level|lvl",
    },
    words={
        "name": "nombre|name|personaje|character|pj|tripulante|criatura|creature",
        "gear": "arma|armas|ataque|ataques|equipo|inventario|weapon|weapons|attack|attacks|gear|equipment|inventory",
        "damage": "dano|damage",
        "background": "trasfondo|oficio|background",
        "player": "jugador|jugadora|player",
    },
    core=("hp", "max_hp", *ABILITIES),
    counted=("hp", "armor", *ABILITIES),
)
_OF_A_PC = {"level", "background", "player"}


class KosmosStatblocks:
    labels, scaled = LABELS, False
    formats = _("One-line creatures of Into the Odd or Cairn, character sheets, or the crew's spreadsheet.")
    example = _("Vent crawler\n4 HP, 1 Armor, 9 STR, 15 DEX, 6 WIL, acid spit (d6, blast)")

    def blocks(self, lines: Sequence[str]) -> Iterable[Block]:
        read = [classified(line, LABELS) for line in paired(list(_unwrapped(lines)), LABELS)]
        for line in read:
            if not line.stats and is_gear(line.text):
                line.role = "body"
        return blocks_of(read, LABELS)

    def creature(self, block: Block, scale: Scale) -> Draft:
        draft, stats = Draft({"name": block.name}), _with_damage(block.stats)
        if block.listed or any(stat.key in _OF_A_PC for stat in stats):
            draft.data["pc"] = True
        for stat in draft.once_each(stats, ("gear", "damage", "other")):
            _take(draft, stat)
        for line in block.lines:
            for text in [line.text] if line.role == "body" else line.loose:
                read_gear(draft, text)
            if line.role in ("title", "aside", "prose"):
                draft.keep(line.text)
        return draft

    def exported(self, record: Mapping[str, Any], scale: Scale) -> Draft | None:
        return None


def _unwrapped(lines: Sequence[str]) -> Iterable[str]:
    held = ""
    for line in lines:
        held = f"{held} {line}".strip(" ")
        if len(held) > 400 or not (held.endswith(",") or held.count("(") > held.count(")")) or not line:
            yield held
            held = ""
    yield held


def _with_damage(stats: list[Stat]) -> list[Stat]:
    """A table may give a weapon in one column and its die in the next."""
    joined: list[Stat] = []
    for stat in stats:
        if stat.key == "damage" and joined and joined[-1].key == "gear":
            joined[-1] = joined[-1]._replace(value=f"{joined[-1].value} ({stat.value})")
        else:
            joined.append(stat)
    return joined


def _take(draft: Draft, stat: Stat) -> None:
    if stat.key in ("hp", "max_hp"):
        read_gear(draft, draft.hit_points(stat))
    elif stat.key in ABILITIES and (found := points(stat.value)):
        draft.data.setdefault("abilities", {})[stat.key] = found[0]["hp"]
        if "max_hp" in found[0]:
            draft.data.setdefault("max_abilities", {})[stat.key] = found[0]["max_hp"]
        if has_words(found[1]):
            read_gear(draft, found[1])
    elif stat.key == "armor" and (armor := whole(stat.value)) and is_gear(armor[1]):
        draft.data["armor"] = armor[0]
        read_gear(draft, armor[1])
    elif stat.key in ("armor", "level"):
        if (number := draft.number(stat)) is not None:
            draft.data[stat.key] = number
    elif stat.key == "gear":
        read_gear(draft, stat.value)
    elif stat.key == "background":
        draft.data["background"] = stat.value
    elif stat.key == "player":
        draft.notes.append(stat.text)
    elif stat.key != "name":
        draft.keep(stat.text)


STATBLOCKS: Statblocks = KosmosStatblocks()
