"""Saves: a d20 at or under a score."""

from collections.abc import Sequence
from typing import Protocol

from arbitro.engine.rolls import Granting, granted_by, roll_d20
from arbitro.message import Reason, Roll, Value
from arbitro.rulesets.kosmos.model.game import Step
from arbitro.rulesets.kosmos.model.rule_ids import Rule
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.model.terms import Ability
from arbitro.rulesets.kosmos.phrases import WORDS, Ask, Because, Say


class Circumstances(Granting, Protocol):
    @property
    def background(self) -> bool: ...


def reasons_for(creature: Creature, flags: Circumstances) -> list[Reason]:
    reasons = granted_by(flags, Rule.ADVANTAGE)
    if flags.background:
        reasons.append(Reason(True, Because.background(name=creature.background), Rule.CREATION))
    return reasons


def roll_under(step: Step, roller: Creature, purpose: str, rule: str, reasons: Sequence[Reason]) -> Roll:
    return roll_d20(step, roller, purpose, (), reasons, rule=rule, edge_rule=Rule.ADVANTAGE, better=min)


def roll_save(
    step: Step,
    creature: Creature,
    ability: Ability,
    rule: str = Rule.SAVE,
    *,
    purpose: str = "save",
    why: Value = None,
    reasons: Sequence[Reason] = (),
    called: Value = None,
) -> bool:
    """`called` takes the place of the score's short name in the log."""
    roll, score = roll_under(step, creature, purpose, Rule.SAVE, reasons), creature.abilities[ability]
    passed = step.decide(Ask.success, roll.natural == 1 or (roll.natural != 20 and roll.natural <= score), creature)
    step.note(
        rule,
        Say.saves,
        who=creature,
        ability=called or WORDS[ability],
        why=why,
        roll=creature.own(roll),
        score=creature.own(min(max(score, 1), 19)),
        outcome=Say.success() if passed else Say.failure(),
    )
    return passed
