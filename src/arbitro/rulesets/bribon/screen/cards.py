"""Creatures at a glance."""

from collections.abc import Iterator
from math import ceil

from arbitro.engine.keys import title
from arbitro.engine.screen import Card, Gauge
from arbitro.message import Value, _, value_of
from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.phrases import LABELS, WORDS
from arbitro.rulesets.bribon.rules.figures import armor_defense, can_level, health_of, slots_of, slots_used
from arbitro.rulesets.bribon.rules.knockout import awaits_ko

_DAY = 24 * 60
# The clock starts at eight in the morning of the first day.
_SETTING_OUT = 8 * 60


def card(game: Game, creature: Creature) -> Card:
    held = [_held(creature, key) for key in creature.holding]
    facts = (
        creature.own(_("Defence {defense}", defense=armor_defense(creature).total)),
        value_of([*held, *([WORDS["shield"]] if creature.shield else [])]),
        creature.own(_("morale {rating}", rating=creature.morale)) if creature.morale else None,
    )
    return Card(
        gauges=(Gauge(LABELS["hp"], creature.hp, creature.max_hp),),
        health=health_of(creature),
        tags=(WORDS["dead"],) if creature.status == "dead" else tuple(_tags(game, creature)),
        facts=tuple(filter(None, facts)),
        down=creature.is_down,
    )


def _held(creature: Creature, key: str) -> Value:
    weapon = creature.weapons[key]
    worn = creature.own(weapon.quality) if weapon.quality < weapon.max_quality else None
    return _(
        "{name}[ {damage}][ (quality {quality})]",
        name=title(key, weapon.name),
        damage=creature.own(weapon.damage),
        quality=worn,
    )


def _tags(game: Game, creature: Creature) -> Iterator[Value]:
    if creature.status == "unconscious":
        yield WORDS["unconscious"]
    if awaits_ko(creature):
        yield _("KO roll pending")
    for name in creature.conditions:
        left = ceil((creature.until[name] - game.seconds) / 60) if name in creature.until else None
        yield _("{condition}[ ({minutes} min)]", condition=WORDS[name], minutes=left and creature.own(left))
    if creature.hidden:
        yield _("hidden")
    if creature.pc and slots_used(creature) > slots_of(creature):
        yield _("overloaded")
    if creature.pc and can_level(creature):
        yield _("can level up")


def when(game: Game) -> Value:
    day, minute = divmod(_SETTING_OUT + game.seconds // 60, _DAY)
    time = f"{minute // 60:02}:{minute % 60:02}"
    return _("Day {day}, {time}", day=day + 1, time=time)
