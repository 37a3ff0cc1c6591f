"""Creatures and the time at a glance."""

from collections.abc import Iterator

from arbitro.engine.screen import Card, Gauge
from arbitro.message import Value, _
from arbitro.rulesets.kosmos.model.game import Game
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.model.terms import DAY, HOUR, MINUTE
from arbitro.rulesets.kosmos.phrases import LABELS, WORDS, Because


def card(game: Game, creature: Creature) -> Card:
    scores, armor = creature.abilities, game.armor_of(creature)
    facts = (
        _("AGI {agi} · MEN {men}", agi=scores["agi"], men=scores["men"]),
        Because.armor(armor=armor) if armor else None,
        role_of(creature),
    )
    return Card(
        gauges=(
            Gauge(LABELS["hp"], creature.hp, creature.max_hp),
            Gauge(LABELS["str"], scores["str"], creature.max_abilities["str"]),
        ),
        health=_health(creature),
        tags=(WORDS["dead"],) if creature.status == "dead" else tuple(_tags(game, creature)),
        facts=tuple(creature.own(fact) for fact in facts if fact),
        down=creature.is_down,
    )


def role_of(creature: Creature) -> Value:
    if creature.pc:
        return None
    if creature.leader:
        return _("leader[ of {group}]", group=creature.group)
    return creature.group or (_("companion") if creature.is_companion else None)


def _health(creature: Creature) -> Value:
    if creature.status != "ok":
        return WORDS[creature.status]
    if creature.abilities["str"] < creature.max_abilities["str"]:
        return _("wounded")
    return _("battered") if creature.hp < creature.max_hp else _("unhurt")


def _tags(game: Game, creature: Creature) -> Iterator[Value]:
    if creature.status == "critical":
        yield WORDS["critical"]
        left = _("dies in {minutes} min", minutes=game.minutes_left(creature))
        yield _("needs a rest") if creature.tended else creature.own(left)
    yield from (
        WORDS[condition] for condition in creature.all_conditions if condition != "routed" or not creature.is_down
    )
    for key, weapon in creature.weapons.items():
        name = creature.weapon_name(key)
        if not weapon.loaded:
            yield creature.own(_("{weapon}: no ammunition", weapon=name))
        if weapon.jammed:
            yield _("{weapon}: jammed[ ({turns})]", weapon=name, turns=creature.own(weapon.jammed))
    flags = (
        (creature.surprised, _("surprised")),
        (creature.is_overloaded, creature.own(_("overloaded"))),
        (creature.deprived, creature.own(_("deprived"))),
        (creature.hidden, _("hidden")),
    )
    yield from (text for holds, text in flags if holds)


def when(game: Game) -> Value:
    days, seconds = divmod(game.seconds, DAY)
    time = f"{seconds // HOUR:02}:{seconds % HOUR // MINUTE:02}"
    return _("Day {day}, {time}", day=days + 1, time=time)
