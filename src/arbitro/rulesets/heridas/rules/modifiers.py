"""The bonuses, advantages and other lasting effects that apply to a creature."""

from collections.abc import Iterator, Set
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from msgspec.structs import replace

from arbitro.dice import roll
from arbitro.dice.expression import pools
from arbitro.dice.notation import parse
from arbitro.engine.keys import title
from arbitro.message import Reason, Term, Text
from arbitro.rulesets.heridas.model.effects import Advantage, Bonus, Effect, Statistic
from arbitro.rulesets.heridas.model.game import Step
from arbitro.rulesets.heridas.model.gear import Armor
from arbitro.rulesets.heridas.model.powers import Running
from arbitro.rulesets.heridas.model.rule_ids import Rule
from arbitro.rulesets.heridas.model.sheet import Creature

E = TypeVar("E", bound=Effect)


class Situation(NamedTuple):
    """What an effect's `only` and `kinds` are tested against."""

    circumstances: Set[str] = frozenset()
    other: Creature | None = None
    weapon: str | None = None
    spell: str = ""


ANY = Situation()


class Active(NamedTuple, Generic[E]):
    effect: E
    id: str
    name: Text
    running: Running | None


def worn_armor(creature: Creature) -> list[tuple[Text, Armor]]:
    return [(title(key, item.name), item.armor) for key, item in creature.items.items() if item.armor and item.worn]


def applies(effect: Effect, creature: Creature, situation: Situation, running: Running | None = None) -> bool:
    other = situation.other
    if effect.kinds and (other is None or other.kind not in effect.kinds):
        return False
    if effect.spell not in ("", situation.spell) or (running and running.weapon not in (None, situation.weapon)):
        return False
    if not effect.only:
        return True
    marked = {"marked"} if running and other and running.mark == other.id else set()
    return set(effect.only) <= {*situation.circumstances, *marked, *_dress(creature)}


def _dress(creature: Creature) -> set[str]:
    kinds = {armor.kind for _name, armor in worn_armor(creature)} - {"shield"}
    return {"armored" if kinds else "unarmored"} | (set() if "heavy_armor" in kinds else {"unburdened"})


def active(creature: Creature, kind: type[E], situation: Situation = ANY) -> Iterator[Active[E]]:
    """Its effects of one kind that apply. The same power does not count twice."""
    if not (creature.running or creature.features or creature.items):
        return
    worn = {key: item.use for key, item in creature.items.items() if item.worn and item.use}
    sources: dict[str, tuple[Text, tuple[Effect, ...], Running | None]] = {
        key: (title(key, power.name), power.effects, None)
        for key, power in {**creature.features, **worn}.items()
        if power.time == "always"
    }
    sources |= {r.id: (r.title, r.effects, r) for r in creature.running if r.effects and not r.projects}
    for key, (name, effects, running) in sources.items():
        for effect in effects:
            if isinstance(effect, kind) and applies(effect, creature, situation, running):
                yield Active(effect, key, name, running)


def steady_bonuses(creature: Creature, to: Statistic, situation: Situation = ANY) -> list[Term]:
    """The bonuses that need no die, for figures such as AC and speed."""
    return [
        Term(
            _flat(creature, bonus.effect) + (roll(bonus.effect.amount).total if bonus.effect.amount else 0),
            bonus.name,
            Rule.EFFECTS,
        )
        for bonus in active(creature, Bonus, situation)
        if to in bonus.effect.to and not (bonus.effect.amount and any(pools(parse(bonus.effect.amount))))
    ]


def bonuses(step: Step, creature: Creature, to: Statistic, situation: Situation = ANY) -> list[Term]:
    return [term for term, _effect in rolled_bonuses(step, creature, to, situation)]


def rolled_bonuses(step: Step, creature: Creature, to: Statistic, situation: Situation) -> list[tuple[Term, Bonus]]:
    found = [bonus for bonus in active(creature, Bonus, situation) if to in bonus.effect.to]
    for bonus in found:
        _spend(creature, bonus)
    return [(bonus_term(step, creature, bonus.effect, bonus.id, bonus.name), bonus.effect) for bonus in found]


def bonus_term(step: Step, creature: Creature, bonus: Bonus, key: str, name: Text) -> Term:
    value, dice = step.throw(creature, "bonus", bonus.amount or 0, part=key)
    return Term(value + _flat(creature, bonus), name, Rule.EFFECTS, dice)


def edges(creature: Creature, to: Statistic, situation: Situation = ANY) -> list[Reason]:
    """Advantage and disadvantage from effects, for a roll that is being made."""
    found = [edge for edge in active(creature, Advantage, situation) if to in edge.effect.to]
    for edge in found:
        _spend(creature, edge)
    return [Reason(not edge.effect.disadvantage, edge.name, Rule.EFFECTS) for edge in found]


def _flat(creature: Creature, bonus: Bonus) -> int:
    return creature.modifier(bonus.ability) if bonus.ability else 0


_Spendable: TypeAlias = Active[Bonus] | Active[Advantage]


def _spend(creature: Creature, used: _Spendable) -> None:
    if used.effect.once and (spent := used.running):
        left = replace(spent, effects=tuple(effect for effect in spent.effects if effect is not used.effect))
        stays = left.effects or (left.power.concentration and left.source == creature.id)
        creature.running = tuple(left if r is spent else r for r in creature.running if r is not spent or stays)
