"""Attacks with weapons."""

import re

from arbitro.dice.expression import addends
from arbitro.dice.notation import parse
from arbitro.engine.errors import Impossible
from arbitro.engine.keys import title
from arbitro.engine.positions import within
from arbitro.engine.rolls import dice_terms
from arbitro.message import Reason, Roll, Term
from arbitro.rulesets.heridas.model.actions import Attack
from arbitro.rulesets.heridas.model.gear import UNARMED_ID, Weapon
from arbitro.rulesets.heridas.model.rule_ids import Rule
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.model.terms import Ability, Cover
from arbitro.rulesets.heridas.phrases import Ask, Because, Cannot, Say
from arbitro.rulesets.heridas.rules import ready
from arbitro.rulesets.heridas.rules.conditions import can_act
from arbitro.rulesets.heridas.rules.figures import at_hand, free_hands
from arbitro.rulesets.heridas.rules.harm import Part
from arbitro.rulesets.heridas.rules.rolls import ability_term, granted, proficiency_term
from arbitro.rulesets.heridas.rules.strike import (
    Strike,
    cover_against,
    pressing,
    require_fair_game,
    require_within,
    strike,
)
from arbitro.rulesets.heridas.rules.turn import Turn


def attack(turn: Turn, action: Attack) -> None:
    step, attacker = turn.step, turn.actor
    others = {other.id: other for other in turn.game.in_order() if other is not attacker}
    chosen = step.decide(Ask.target, action.target, options=others)
    key, weapon = weapon_for(turn, action)
    target, cover = _first_open_target(turn, action, weapon, chosen)
    if ready.before_attack(turn):
        if not can_act(attacker):
            raise Impossible(Rule.READY, Cannot.interrupted())
        key, weapon = weapon_for(turn, action)
        target, cover = _first_open_target(turn, action, weapon, chosen)
    if target.id != chosen:
        step.note(Rule.ROUND, Say.turns_to, who=attacker, target=target)
    if action.offhand:
        step.cite(Rule.TWO_WEAPONS)
    else:
        turn.struck_with.add(key)
    step.cite(Rule.NO_GRID)
    blow = _prepared(turn, action, key, weapon, target, cover)
    blow.may_flank &= target.id == chosen
    strike(turn, blow)
    if weapon.is_melee and "ranged" in blow.circumstances and weapon.hands:
        attacker.holding = tuple(held for held in attacker.holding if held != key)


def weapon_for(turn: Turn, action: Attack) -> tuple[str, Weapon]:
    attacker, ready_weapons = turn.actor, at_hand(turn.actor)
    if action.offhand and not turn.struck_with:
        raise Impossible(Rule.TWO_WEAPONS, Cannot.no_main_attack())
    usable = [key for key in ready_weapons if not (action.offhand and key in turn.struck_with)]
    key = action.weapon or next(iter(usable), None)
    weapon = attacker.weapon(key) if key else None
    if key is None or weapon is None:
        raise Impossible(Rule.MELEE, Cannot.empty_handed(who=attacker))
    if weapon.hands and key not in ready_weapons:
        raise Impossible(Rule.OBJECTS, Cannot.not_in_hand(who=attacker, weapon=title(key, weapon.name)))
    return key, weapon


def _first_open_target(turn: Turn, action: Attack, weapon: Weapon, chosen: str) -> tuple[Creature, Cover]:
    """The declared target or, failing that, the first fallback that can be attacked."""
    obstacles = []
    for key in dict.fromkeys((chosen, *action.otherwise)):
        target = turn.game.creatures[key]
        try:
            require_fair_game(turn.actor, target, action.finish)
            farthest = max(weapon.range[1] if weapon.range else 0, weapon.reach if weapon.is_melee else 0)
            require_within(turn.actor, target, farthest, Rule.RANGED if weapon.range else Rule.MELEE)
            return target, cover_against(turn.step, turn.actor, target, action.cover if key == chosen else "none")
        except Impossible as why:
            obstacles.append(why)
    turn.step.cite(Rule.NO_GRID)
    raise obstacles[0]


def ability_for(creature: Creature, weapon: Weapon) -> Ability:
    """A thrown weapon uses the ability that it would in melee."""
    if "finesse" in weapon.traits:
        return "dex" if creature.modifier("dex") > creature.modifier("str") else "str"
    return "str" if weapon.is_melee else "dex"


def is_proficient(creature: Creature, weapon: Weapon) -> bool:
    if weapon.proficient is not None:
        return weapon.proficient
    return not (creature.classes and weapon.training) or not set(weapon.training).isdisjoint(creature.weapon_training)


def to_hit_terms(creature: Creature, weapon: Weapon, rule: str = Rule.MELEE) -> list[Term]:
    if weapon.to_hit is not None:
        return [Term(weapon.to_hit, Because.stat_block(), rule)]
    terms = [ability_term(creature, ability_for(creature, weapon), rule)]
    return [*terms, proficiency_term(creature)] if is_proficient(creature, weapon) else terms


def _prepared(turn: Turn, action: Attack, key: str, weapon: Weapon, target: Creature, cover: Cover) -> Strike:
    step, attacker = turn.step, turn.actor
    melee = weapon.is_melee and within(attacker.at, target.at, weapon.reach)
    rule, ability = Rule.MELEE if melee else Rule.RANGED, ability_for(attacker, weapon)
    gripped = melee and (weapon.hands == 2 or bool(weapon.versatile and free_hands(turn.game, attacker) > 0))
    dice = weapon.versatile if gripped and weapon.versatile else weapon.damage
    modifier = [ability_term(attacker, ability, rule)] if weapon.to_hit is None else []
    terms = to_hit_terms(attacker, weapon, rule)
    if action.offhand and "two_weapon" not in attacker.styles:
        printed = sum(sign * addend for sign, addend in addends(parse(dice)) if isinstance(addend, int))
        lost = Term(-max(0, modifier[0].value if modifier else printed), Because.offhand(), Rule.TWO_WEAPONS)
        modifier = [*modifier, lost] if not modifier or modifier[0].value < 0 else []
        terms += [lost] if turn.game.options.offhand_loses == "both" else []
    if gripped and "great_weapon" in attacker.styles:
        dice = re.sub(r"d\d+(?![\w!])", r"\g<0>ro<3", dice)

    def damage(times: int) -> list[Part]:
        parts = [
            Part(
                Roll(
                    (*dice_terms(step, attacker, "damage", dice, rule, again=[Rule.CRITICAL] * (times - 1)), *modifier)
                ),
                weapon.type,
            )
        ]
        if extra := weapon.extra:
            added = dice_terms(step, attacker, "damage", extra.damage, Rule.DAMAGE_TYPES, part="extra")
            if not extra.type:
                return [Part(Roll((*parts[0].roll.terms, *added)), weapon.type)]
            parts.append(Part(Roll(tuple(added)), extra.type))
        return parts

    holds = {
        "melee": melee,
        "ranged": not melee,
        "weapon": True,
        "unarmed": key == UNARMED_ID,
        "offhand": action.offhand,
        "bonus_action": action.bonus or action.offhand,
        "one_handed": weapon.hands == 1 and not gripped and len(attacker.holding) == 1,
        "two_handed": gripped,
        "precise": "finesse" in weapon.traits or not weapon.is_melee,
    }
    return Strike(
        target=target,
        name=title(key, weapon.name),
        rule=rule,
        ability=ability,
        terms=terms,
        reasons=[*granted(action), *([] if melee else _shooting(turn, weapon, target))],
        circumstances={word for word, true in holds.items() if true},
        damage=damage,
        cover=cover,
        may_flank=melee,
        high_crit="high_crit" in weapon.traits,
        weapon=key,
        using=action.using,
        slot=action.slot,
    )


def _shooting(turn: Turn, weapon: Weapon, target: Creature) -> list[Reason]:
    shooter, reasons = turn.actor, []
    if weapon.range and not within(shooter.at, target.at, weapon.range[0]):
        reasons.append(Reason(False, Because.long_range(), Rule.RANGED))
    if any(other.side != shooter.side for other in pressing(turn, shooter)):
        reasons.append(Reason(False, Because.pressed(), Rule.RANGED))
    return reasons
