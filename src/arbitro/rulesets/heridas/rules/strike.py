"""What weapon and spell attacks share: who can be attacked, the roll against AC, and what a hit sets off."""

from collections.abc import Callable, Sequence
from math import dist
from typing import cast

from msgspec import Struct

from arbitro.engine.errors import Impossible
from arbitro.engine.positions import within
from arbitro.engine.rolls import edge_of
from arbitro.message import Msg, Reason, Roll, Term, Text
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
from arbitro.rulesets.heridas.rules.rolls import armor_hindrance, d20, take_help
from arbitro.rulesets.heridas.rules.sight import cover_from, cover_terms, fear, why_unseen
from arbitro.rulesets.heridas.rules.turn import Turn

_COVERS: dict[str, Msg] = {cover: WORDS[cover] for cover in COVERS}


class Strike(Struct, kw_only=True):
    """One attack. `damage` rolls its parts, given how many times its own dice count."""

    target: Creature
    name: Text
    rule: str
    ability: Ability
    terms: list[Term]
    reasons: list[Reason]
    circumstances: set[str]
    damage: Callable[[int], list[Part]]
    cover: Cover
    may_flank: bool = False
    high_crit: bool = False
    weapon: str | None = None
    spell: str = ""
    using: Sequence[str] = ()
    slot: int | None = None


def require_fair_game(attacker: Creature, target: Creature, finish: bool) -> None:
    if target.status == "dead":
        raise Impossible(Rule.ROUND, Cannot.dead(who=target))
    if target.is_down and not finish:
        raise Impossible(Rule.DYING, Cannot.down(who=target))
    if attacker.running and target.id in sources_of(attacker, "charmed"):
        raise Impossible(Rule.CHARMED, Cannot.charmed(who=attacker, target=target))


def require_within(actor: Creature, target: Creature, metres: float, rule: str) -> None:
    if not within(actor.at, target.at, metres):
        raise Impossible(
            rule, Cannot.too_far(who=target, metres=round(dist(actor.at, target.at), 2), most=actor.own(metres))
        )


def cover_against(step: Step, attacker: Creature, target: Creature, granted: Cover = "none") -> Cover:
    cover = step.decide(Ask.cover, str(cover_from(step.state, target, attacker.at, granted)), target, _COVERS)
    if cover == "total":
        raise Impossible(Rule.COVER, Cannot.total_cover(who=target))
    return cast(Cover, cover)


def strike(turn: Turn, attack: Strike) -> bool:
    """Rolls an attack and deals its damage. Returns whether it hit."""
    step, attacker, target = turn.step, turn.actor, attack.target
    situation = Situation(attack.circumstances, target, attack.weapon, attack.spell)
    attack.circumstances |= _circumstances(turn, target) | {attack.ability}
    reasons = [*attack.reasons, *_reasons(turn.game, attacker, attack), *edges(attacker, "attack", situation)]
    reasons += edges(target, "attacked", situation._replace(other=attacker, weapon=None))
    terms = [*attack.terms, *bonuses(step, attacker, "attack", situation)]
    if attack.may_flank and _flanks(turn, target):
        step.cite(Rule.FLANKING)
        if turn.game.options.flanking == "advantage":
            reasons.append(Reason(True, Because.flanking(), Rule.FLANKING))
        elif turn.game.options.flanking == "plus_two":
            terms.append(Term(2, Because.flanking(), Rule.FLANKING))
    reveal(step, attacker)
    roll = d20(step, attacker, "attack", terms, reasons)
    edge = edge_of(roll.reasons)
    if edge == "advantage" or (edge == "normal" and "ally_near" in attack.circumstances):
        attack.circumstances.add("opening")
    ac = Roll((*armor_class(target), *cover_terms(attack.cover)))
    step.note(
        attack.rule,
        Say.attacks,
        who=attacker,
        target=target,
        weapon=attack.name,
        roll=attacker.own(roll),
        ac=target.own(ac),
    )
    keen = roll.natural >= 20 - sum(term.value for term in steady_bonuses(attacker, "critical", situation))
    if not _hits(step, attacker, attack, roll, ac, keen):
        return False
    helpless = first_of(target, "unconscious", "paralyzed") if within(attacker.at, target.at, ADJACENT) else None
    critical = step.decide(Ask.critical, keen or helpless is not None, target)
    if critical:
        step.cite(Rule.CRITICAL, *([rule_of(helpless)] if helpless else []))
    _land(step, attacker, attack, situation, (3 if attack.high_crit and roll.natural == 20 else 2) if critical else 1)
    return True


def _hits(step: Step, attacker: Creature, attack: Strike, roll: Roll, ac: Roll, keen: bool) -> bool:
    target, margin = attack.target, roll.total - ac.total
    hit = step.decide(Ask.hit, keen or (roll.natural != 1 and margin >= 0), target)
    if hit and (target.spells or target.features):
        beatable = None if keen or margin < 0 else margin
        gained = triggers.parry(step, target, Situation(attack.circumstances, attacker), beatable)
        hit = beatable is None or beatable >= gained
    if not hit and roll.natural == 1:
        step.note(attack.rule, Say.fumbles, mishap=step.decide(Ask.mishap, ""))
    elif not hit:
        step.note(attack.rule, Say.misses)
    return hit


def _land(step: Step, attacker: Creature, attack: Strike, situation: Situation, times: int) -> None:
    """A critical multiplies the attack's own dice, and nothing that features add."""
    target, critical, was_down = attack.target, times > 1, attack.target.is_down
    parts = attack.damage(times)
    types = parts[0].types if parts else ()
    for term, bonus in rolled_bonuses(step, attacker, "damage", situation) if parts else ():
        parts = _with(parts, Part(Roll((term,)), (bonus.type,) if bonus.type else types))
    riders = triggers.on_hit(step, attacker, situation, critical, attack.using, attack.slot)
    for use in riders:
        for effect in _added_damage(use):
            if reaches(effect, target):
                parts = _with(parts, damage_part(step, use, effect, purpose="feature", types=types))
    step.note(
        attack.rule, Say.critical_hit if critical else Say.hits, damage=described(parts, attacker) if parts else None
    )
    against = situation._replace(other=attacker, weapon=None)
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
    allies = (other for other in turn.game.creatures.values() if other.side == attacker.side and other is not attacker)
    holds = {
        "ally_near": any(can_act(ally) and within(ally.at, target.at, ADJACENT) for ally in allies),
        "wounded": target.hp < target.max_hp,
        "surprised": target.surprised,
        "own_turn": not turn.is_reaction,
    }
    return {word for word, true in holds.items() if true}


def _reasons(game: Game, attacker: Creature, attack: Strike) -> list[Reason]:
    target = attack.target
    reasons = [
        *hindrances(attacker, "prone", "poisoned", "restrained"),
        *fear(game, attacker),
        *weariness(attacker, 3),
        *armor_hindrance(attacker, attack.ability),
        *take_help(attacker, target),
    ]
    if attacker.demoralized:
        attacker.demoralized = False
        reasons.append(Reason(False, Because.demoralized(), Rule.DEMORALIZE))
    if rule := why_unseen(game, attacker, target):
        reasons.append(Reason(False, Because.unseen_target(), rule))
    if exposed := first_of(target, *HELPLESS, "restrained"):
        reasons.append(Reason(True, Because.target_is(condition=WORDS[exposed]), rule_of(exposed)))
    elif rule := why_unseen(game, target, attacker):
        reasons.append(Reason(True, Because.unseen_attacker(), rule))
    if has(target, "prone"):
        reasons.append(
            Reason(within(attacker.at, target.at, ADJACENT), Because.target_is(condition=WORDS["prone"]), Rule.PRONE)
        )
    if target.dodging:
        reasons.append(Reason(False, Because.dodging(), Rule.DODGE))
    return reasons


def pressing(turn: Turn, target: Creature) -> list[Creature]:
    """Those who declared a melee attack on it this round, stand next to it and can act."""
    declared = (turn.game.creatures[key] for key, targets in turn.melee.items() if target.id in targets)
    return [other for other in declared if within(other.at, target.at, ADJACENT) and can_act(other)]


def _flanks(turn: Turn, target: Creature) -> bool:
    allies = [other.id for other in pressing(turn, target) if other.side == turn.actor.side]
    return not turn.is_reaction and turn.actor.id in allies and len(allies) >= 2
