"""What weapon and spell attacks share: who can be attacked, the roll against AC, and what a hit sets off."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import Any

from msgspec import Struct

from arbitro.engine.errors import Impossible
from arbitro.engine.positions import SLACK, within
from arbitro.engine.rolls import edge_of, roll_d20
from arbitro.message import Msg, Reason, Roll, Term, Text, total_of
from arbitro.rulesets.heridas.model.effects import Damage
from arbitro.rulesets.heridas.model.game import Game, Step
from arbitro.rulesets.heridas.model.rule_ids import Rule, rule_of
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.model.terms import ADJACENT, COVERS, Ability, Cover
from arbitro.rulesets.heridas.phrases import WORDS, Ask, Because, Cannot, Say
from arbitro.rulesets.heridas.rules import triggers
from arbitro.rulesets.heridas.rules.conditions import (
    HELPLESS,
    can_act,
    conditions_of,
    first_of,
    has,
    hindrances,
    sources_of,
    weariness,
)
from arbitro.rulesets.heridas.rules.costs import Invocation
from arbitro.rulesets.heridas.rules.figures import armor_class
from arbitro.rulesets.heridas.rules.harm import Blow, Part, described, hurt
from arbitro.rulesets.heridas.rules.hiding import reveal
from arbitro.rulesets.heridas.rules.modifiers import Situation, bonuses, edges, rolled_bonuses, steady_bonuses
from arbitro.rulesets.heridas.rules.outcomes import affect, damage_part, reaches
from arbitro.rulesets.heridas.rules.rolls import armor_hindrance, take_help
from arbitro.rulesets.heridas.rules.sight import cover_from, cover_terms, fear, is_clear, why_unseen
from arbitro.rulesets.heridas.rules.turn import Turn

_COVERS: dict[str, Msg] = {cover: WORDS[cover] for cover in COVERS}


class Strike(Struct, frozen=True, kw_only=True):
    """A way of attacking, whoever the target. `damage` rolls its parts, given how many times its own dice count."""

    name: Text
    rule: str
    ability: Ability
    terms: Sequence[Term]
    circumstances: frozenset[str]
    damage: Callable[[Step, Creature, int], list[Part]]
    high_crit: bool = False
    weapon: str | None = None
    spell: str = ""


class Aim(Struct, gc=False):
    """What is particular to one attack. `using` and `slot` are what was declared to be spent on a hit."""

    target: Creature
    cover: Cover
    reasons: list[Reason]
    may_flank: bool
    using: Sequence[str] = ()
    slot: int | None = None


def require_fair_game(attacker: Creature, target: Creature, finish: bool) -> None:
    if target.status == "dead":
        raise Impossible(Rule.ROUND, Cannot.dead(who=target))
    if target.status != "ok" and not finish:
        raise Impossible(Rule.DYING, Cannot.down(who=target))
    if attacker.running and target.id in sources_of(attacker, "charmed"):
        raise Impossible(Rule.CHARMED, Cannot.charmed(who=attacker, target=target))


def require_within(actor: Creature, target: Creature, metres: float, rule: str) -> None:
    if dist(actor.at, target.at) > metres + SLACK:
        raise Impossible(
            rule, Cannot.too_far(who=target, metres=round(dist(actor.at, target.at), 2), most=actor.own(metres))
        )


def cover_against(step: Step, attacker: Creature, target: Creature, granted: Cover = "none") -> Cover:
    cover: Any = step.decide(Ask.cover, cover_from(step.state, target, attacker.at, granted), target, _COVERS)
    if cover == "total":
        raise Impossible(Rule.COVER, Cannot.total_cover(who=target))
    return cover  # type: ignore[no-any-return]


def strike(turn: Turn, attack: Strike, aim: Aim) -> bool:
    """Rolls an attack and deals its damage. Returns whether it hit."""
    step, attacker, target = turn.step, turn.actor, aim.target
    terms, reasons, situation = attack.terms, aim.reasons, None
    reasons += _reasons(step.state, attacker, attack, target)
    if not turn.is_plain:
        situation = Situation(attack.circumstances | _circumstances(turn, target), target, attack.weapon, attack.spell)
        reasons += edges(attacker, "attack", situation) + edges(target, "attacked", situation.against(attacker))
        terms = [*terms, *bonuses(step, attacker, "attack", situation)]
    flanking = step.state.options.flanking
    if (flanking != "none" or step.keeps_log) and aim.may_flank and _flanks(turn, target):
        step.cite(Rule.FLANKING)
        if flanking == "advantage":
            reasons.append(Reason(True, Because.flanking(), Rule.FLANKING))
        elif flanking == "plus_two":
            terms = [*terms, Term(2, Because.flanking(), Rule.FLANKING)]
    if attacker.hidden:
        reveal(step, attacker)
    roll = roll_d20(step, attacker, "attack", terms, reasons, Rule.D20, Rule.ADVANTAGE)
    if not (times := _judge(step, attacker, attack, aim, roll, situation)):
        return False
    parts = attack.damage(step, attacker, times)
    if situation:
        _land_with_powers(step, attacker, attack, aim, parts, times > 1, situation)
    else:
        _note_hit(step, attacker, attack, parts, times > 1)
        hurt(step, target, Blow(parts, times > 1))
    return True


def _flanks(turn: Turn, target: Creature) -> bool:
    return turn.melee is not None and not turn.is_reaction and turn.melee.flanks(turn.actor, target)


def _judge(step: Step, attacker: Creature, attack: Strike, aim: Aim, roll: Roll, situation: Situation | None) -> int:
    """How many times the attack's dice count: none on a miss, and more than one on a critical."""
    target, natural = aim.target, roll.terms[0].value
    ac = armor_class(target) if aim.cover == "none" else armor_class(target) + cover_terms(aim.cover)
    if step.keeps_log:
        shown, against = attacker.own(roll), target.own(Roll(tuple(ac)))
        step.note(attack.rule, Say.attacks, who=attacker, target=target, weapon=attack.name, roll=shown, ac=against)
    margin, keen = total_of(roll.terms) - total_of(ac), natural == 20
    if situation:
        edge = edge_of(roll.reasons)
        if edge == "advantage" or (edge == "normal" and "ally_near" in situation.circumstances):
            situation.circumstances |= {"opening"}
        keen = natural >= 20 - total_of(steady_bonuses(attacker, "critical", situation))
    hit = step.decide(Ask.hit, keen or (natural != 1 and margin >= 0), target)
    if hit and situation:
        beatable = None if keen or margin < 0 else margin
        gained = triggers.parry(step, target, Situation(situation.circumstances, attacker), beatable)
        hit = beatable is None or beatable >= gained
    if not hit:
        if step.keeps_log:
            _note_miss(step, attack, natural)
        return 0
    is_near = conditions_of(target) and within(attacker.at, target.at, ADJACENT)
    helpless = first_of(target, "unconscious", "paralyzed") if is_near else None
    if not step.decide(Ask.critical, keen or helpless is not None, target):
        return 1
    step.cite(Rule.CRITICAL, *([rule_of(helpless)] if helpless else []))
    return 3 if attack.high_crit and natural == 20 else 2


def _note_miss(step: Step, attack: Strike, natural: int) -> None:
    if natural == 1:
        step.note(attack.rule, Say.fumbles, mishap=step.decide(Ask.mishap, ""))
    else:
        step.note(attack.rule, Say.misses)


def _note_hit(step: Step, attacker: Creature, attack: Strike, parts: list[Part], critical: bool) -> None:
    if step.keeps_log:
        damage = described(parts, attacker) if parts else None
        step.note(attack.rule, Say.critical_hit if critical else Say.hits, damage=damage)


def _land_with_powers(
    step: Step, attacker: Creature, attack: Strike, aim: Aim, parts: list[Part], critical: bool, situation: Situation
) -> None:
    """A critical multiplies the attack's own dice, and nothing that features add."""
    target, was_down = aim.target, aim.target.is_down
    types = parts[0].types if parts else ()
    for term, bonus in rolled_bonuses(step, attacker, "damage", situation) if parts else ():
        parts = _with(parts, Part(Roll((term,)), (bonus.type,) if bonus.type else types))
    riders = triggers.on_hit(step, attacker, situation, critical, aim.using, aim.slot)
    for use in riders:
        for effect in _added_damage(use):
            if reaches(effect, target):
                parts = _with(parts, damage_part(step, use, effect, purpose="feature", types=types))
    _note_hit(step, attacker, attack, parts, critical)
    against = situation.against(attacker)
    if parts:
        halved, reduction = triggers.soften(step, target, against, critical)
        hurt(step, target, Blow(parts, critical, halved, reduction, attack.spell))
    for use in riders:
        others = [effect for effect in use.power.all_effects if effect not in _added_damage(use)]
        if others and target.status != "dead":
            affect(step, use, [attacker if use.power.personal else target], others)
    if target.is_down and not was_down:
        for use in triggers.on_felling(step, attacker, situation):
            affect(step, use, [attacker], use.power.all_effects)
    triggers.retaliate(step, target, attacker, against, critical)


def _added_damage(use: Invocation) -> list[Damage]:
    """The damage that joins the hit itself, rather than waiting for a save."""
    damage = (effect for effect in use.power.all_effects if isinstance(effect, Damage) and not effect.each_turn)
    return [effect for effect in damage if effect.despite_save or not use.power.save]


def _with(parts: list[Part], more: Part) -> list[Part]:
    """Damage of the same type is one part, so that resistance rounds down once."""
    for index, part in enumerate(parts):
        if part.types == more.types:
            return [*parts[:index], Part(Roll((*part.roll.terms, *more.roll.terms)), part.types), *parts[index + 1 :]]
    return [*parts, more]


def _circumstances(turn: Turn, target: Creature) -> set[str]:
    attacker = turn.actor
    if not (attacker.features or attacker.running or attacker.items):
        return set()
    side, place, reach = attacker.side, target.at, ADJACENT + SLACK
    near = [other for other in turn.game.creatures.values() if other.side == side and dist(other.at, place) <= reach]
    holds = {
        "ally_near": any(ally is not attacker and can_act(ally) for ally in near),
        "wounded": target.hp < target.max_hp,
        "surprised": target.surprised,
        "own_turn": not turn.is_reaction,
    }
    return {word for word, true in holds.items() if true}


def _reasons(game: Game, attacker: Creature, attack: Strike, target: Creature) -> list[Reason]:
    """Advantage and disadvantage from the state that the two are in."""
    conditioned = attacker.conditions or attacker.running or conditions_of(target)
    reasons = [*hindrances(attacker, "prone", "poisoned", "restrained"), *fear(game, attacker)] if conditioned else []
    reasons += weariness(attacker, 3)
    if attacker.items:
        reasons += armor_hindrance(attacker, attack.ability)
    if attacker.helped:
        reasons += take_help(attacker, target)
    if attacker.demoralized:
        attacker.demoralized = False
        reasons.append(Reason(False, Because.demoralized(), Rule.DEMORALIZE))
    if conditioned or attacker.hidden or target.hidden or not is_clear(game.scene):
        reasons += _exposure(game, attacker, target)
    if target.dodging:
        reasons.append(Reason(False, Because.dodging(), Rule.DODGE))
    return reasons


def _exposure(game: Game, attacker: Creature, target: Creature) -> Iterator[Reason]:
    if rule := why_unseen(game, attacker, target):
        yield Reason(False, Because.unseen_target(), rule)
    if exposed := first_of(target, *HELPLESS, "restrained"):
        yield Reason(True, Because.target_is(condition=WORDS[exposed]), rule_of(exposed))
    elif rule := why_unseen(game, target, attacker):
        yield Reason(True, Because.unseen_attacker(), rule)
    if has(target, "prone"):
        yield Reason(within(attacker.at, target.at, ADJACENT), Because.target_is(condition=WORDS["prone"]), Rule.PRONE)
