"""What is wrong with a declaration however the round goes."""

from collections.abc import Sequence

from arbitro.engine.errors import Refusal
from arbitro.message import english
from arbitro.rulesets.kosmos.model import actions as a
from arbitro.rulesets.kosmos.model.game import Game
from arbitro.rulesets.kosmos.model.rule_ids import Rule
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.phrases import Cannot
from arbitro.rulesets.kosmos.rules.gear import require_weapon


def is_free(action: a.AnyAction) -> bool:
    return isinstance(action, a.Move | a.After) or (isinstance(action, a.Improvise) and action.free)


def check_declaration(game: Game, creature: Creature, actions: Sequence[a.AnyAction]) -> None:
    if sum(not is_free(action) for action in actions) > 1:
        raise Refusal(Rule.ACTIONS, Cannot.two_actions(who=creature))
    if sum(isinstance(action, a.After) for action in actions) > 1:
        raise Refusal(Rule.TURNS, Cannot.ordered_twice(who=creature))
    for action in actions:
        match action:
            case a.Attack():
                _check_attack(creature, action)
            case a.Reload():
                require_weapon(creature, action.weapon)
            case a.Flee() if not english(action.to).strip():
                raise Refusal(Rule.FLEE, Cannot.nowhere(who=creature))
            case a.Tend() if action.target == creature.id:
                raise Refusal(Rule.CRITICAL, Cannot.oneself(who=creature))
            case a.After():
                check_order(game, (creature.id, action.who))


def check_order(game: Game, keys: Sequence[str]) -> None:
    for key in keys:
        if not game.creatures[key].pc:
            raise Refusal(Rule.TURNS, Cannot.not_a_pc(who=game.creatures[key]))
        if keys.count(key) > 1:
            raise Refusal(Rule.TURNS, Cannot.ordered_twice(who=game.creatures[key]))


def _check_attack(creature: Creature, action: a.Attack) -> None:
    require_weapon(creature, action.weapon)
    key = creature.weapon_id(action.weapon)
    traits, name = creature.weapon(key).traits, creature.weapon_name(key)
    if action.auto and "auto" not in traits:
        raise Refusal(Rule.AUTOFIRE, Cannot.not_automatic(weapon=name))
    if "blast" in traits:
        return
    if action.doubt or len(action.aimed_at) > 1:
        raise Refusal(Rule.BLAST, Cannot.no_blast(weapon=name))
    if creature.id in (*action.aimed_at, *action.otherwise):
        raise Refusal(Rule.ATTACK, Cannot.oneself(who=creature))
