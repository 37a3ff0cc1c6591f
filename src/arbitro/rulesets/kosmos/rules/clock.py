"""Time, which kills the untended, and the rests."""

from arbitro.engine.errors import Refusal
from arbitro.engine.state import PARTY
from arbitro.rulesets.kosmos.model.commands import FullRest, ShortRest, Wait
from arbitro.rulesets.kosmos.model.game import Step
from arbitro.rulesets.kosmos.model.rule_ids import Rule
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.model.terms import ABILITIES, AT_ZERO, DAY, MINUTE, ROUND_SECONDS
from arbitro.rulesets.kosmos.phrases import Ask, Cannot, Say
from arbitro.rulesets.kosmos.rules import gear, harm


def advance(step: Step, seconds: int) -> None:
    game = step.state
    game.seconds += seconds
    for creature in (other for other in game.creatures.values() if other.needs_tending):
        creature.untended_seconds += seconds
        if game.minutes_left(creature) == 0:
            with step.acting(creature, f"{creature.id}.untended"):
                step.note(Rule.CRITICAL, Say.untended, who=creature)
                if step.decide(Ask.dies, True, creature):
                    harm.die(step, creature, Rule.CRITICAL)


def _pass_time(step: Step, seconds: int) -> None:
    """Time that no turns count, in which jams run out too."""
    advance(step, seconds)
    for creature in step.state.living():
        with step.acting(creature, f"{creature.id}.time"):
            gear.ease_jams(step, creature, gear.jammed_weapons(creature), seconds // ROUND_SECONDS)
            if creature.needs_tending and creature.side == PARTY:
                step.note(Rule.CRITICAL, Say.time_left, who=creature, minutes=step.state.minutes_left(creature))


def wait(step: Step, command: Wait) -> None:
    if not (command.hours or command.minutes):
        raise Refusal(None, Cannot.no_time())
    step.note(None, Say.time_passes, hours=command.hours or None, minutes=command.minutes or None)
    _pass_time(step, command.minutes_in_all * MINUTE)


def short_rest(step: Step, command: ShortRest) -> None:
    minutes = step.state.options.short_rest_minutes
    step.heading(Rule.SHORT_REST, Say.short_rest, minutes=minutes)
    _rest(step, minutes * MINUTE, Rule.SHORT_REST)


def full_rest(step: Step, command: FullRest) -> None:
    step.heading(Rule.FULL_REST, Say.full_rest)
    _rest(step, 7 * DAY, Rule.FULL_REST)


def _rest(step: Step, seconds: int, rule: str) -> None:
    """The time passes first, so whoever has less of it left dies."""
    step.state.require_peace(rule)
    party = step.state.party()
    if not party:
        raise Refusal(rule, Cannot.nobody())
    _pass_time(step, seconds)
    for creature in (member for member in party if member.status != "dead"):
        with step.acting(creature, f"{creature.id}.rest"):
            if step.decide(Ask.rests, not (creature.deprived or creature.needs_tending), creature):
                _recover(step, creature, rule)
            elif creature.deprived:
                step.note(Rule.DEPRIVED, Say.deprived, who=creature)
            elif creature.needs_tending:
                step.note(Rule.CRITICAL, Say.still_critical, who=creature)


def _recover(step: Step, creature: Creature, rule: str) -> None:
    if creature.status == "critical":
        creature.status, creature.tended, creature.untended_seconds, creature.fell_earlier = "ok", False, 0, False
        step.note(Rule.CRITICAL, Say.recovers, who=creature)
    harm.restore(step, creature, creature.max_hp, rule)
    if rule == Rule.FULL_REST:
        for ability in ABILITIES:
            harm.restore(step, creature, creature.max_abilities[ability], rule, ability)
        for condition in AT_ZERO.values():
            harm.end_condition(step, creature, condition)
