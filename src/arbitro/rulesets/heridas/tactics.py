"""Sensible declarations for creatures that nobody has declared for."""

from collections.abc import Iterator
from math import dist

from arbitro.dice.expression import rough_mean
from arbitro.dice.notation import parse
from arbitro.engine.positions import SLACK, within
from arbitro.message import Value, _
from arbitro.rulesets.heridas.model import actions as a
from arbitro.rulesets.heridas.model.effects import Damage
from arbitro.rulesets.heridas.model.game import Game
from arbitro.rulesets.heridas.model.gear import UNARMED_ID, Weapon
from arbitro.rulesets.heridas.model.powers import Spell
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.model.terms import ADJACENT
from arbitro.rulesets.heridas.rules.components import can_cast
from arbitro.rulesets.heridas.rules.conditions import can_act, has, sources_of
from arbitro.rulesets.heridas.rules.costs import can_pay, cheapest, powers_of
from arbitro.rulesets.heridas.rules.figures import at_hand, free_hands, speed_of

TACTICS: tuple[tuple[str, Value], ...] = (
    ("nearest", _("Attack the nearest")),
    ("weakest", _("Attack the weakest")),
    ("keep_away", _("Shoot and keep away")),
    ("hold", _("Hold, on the defensive")),
    ("flee", _("Flee")),
)
_FALLBACKS = 2


def suggest(game: Game, creature: Creature, tactic: str, target: str | None) -> list[a.AnyAction]:
    foes = _foes(game, creature, tactic, target)
    if not can_act(creature) or creature.surprised or not foes:
        return []
    actions: list[a.AnyAction] = []
    movement = speed_of(creature)
    if has(creature, "prone") and movement >= creature.speed / 2 > 0:
        actions.append(a.Stand(id="stand"))
        movement -= creature.speed / 2
    if tactic == "hold":
        return [*actions, a.Dodge(id="dodge")]
    if tactic == "flee":
        engaged = any(within(creature.at, foe.at, ADJACENT) for foe in foes)
        first = (
            a.Escape(id="escape")
            if has(creature, "grappled")
            else a.Disengage(id="disengage")
            if engaged
            else a.Dash(id="dash")
        )
        return [*actions, first, a.Move(id="flee", away=foes[0].id)]
    if power := _best_power(game, creature, foes):
        return [*actions, power]
    return [*actions, *_fight(game, creature, foes, movement, tactic == "keep_away")]


def _foes(game: Game, creature: Creature, tactic: str, target: str | None) -> list[Creature]:
    """Those that it knows of and may attack, best first."""
    charmers = sources_of(creature, "charmed")
    foes = [
        foe
        for foe in game.enemies_of(creature)
        if not foe.is_down and foe.id not in charmers and (not foe.hidden or creature.id in foe.seen_by)
    ]
    weakest = tactic == "weakest"
    return sorted(
        foes, key=lambda foe: (foe.id != target, foe.hp + foe.wp if weakest else 0, dist(creature.at, foe.at))
    )


def _best_power(game: Game, creature: Creature, foes: list[Creature]) -> a.Cast | a.Use | None:
    """A damaging spell or breath that reaches, if it outdoes the creature's weapons."""
    best: a.Cast | a.Use | None = None
    best_harm = max((_mean(weapon.damage) for weapon in creature.weapons.values()), default=0) * creature.attacks
    for key, power in powers_of(creature).items():
        damage = sum(
            _mean(effect.amount) for effect in power.all_effects if isinstance(effect, Damage) and effect.amount
        )
        use = cheapest(creature, key, power)
        if not damage or power.time != "action" or power.is_aura or power.kinds or not can_pay(use):
            continue
        if isinstance(power, Spell) and not (power.prepared and can_cast(game, creature, power)):
            continue
        spread = power.area.metres if power.area else 0
        if not within(creature.at, foes[0].at, power.range or spread):
            continue
        others = (other for other in game.in_order() if other is not creature and other.status != "dead")
        centre = foes[0].at if power.range else creature.at
        caught = [other for other in others if within(centre, other.at, spread)] if power.area else foes[:1]
        if (
            power.range
            and power.area
            and (within(centre, creature.at, spread) or any(c.side == creature.side for c in caught))
        ):
            continue
        targets = tuple(other.id for other in caught if other in foes)
        if (harm := damage * len(targets) * (power.shots or 1)) > best_harm:
            best_harm = harm
            best = (
                a.Cast(id="power", spell=key, targets=targets, slot=use.slot or None)
                if isinstance(power, Spell)
                else a.Use(id="power", feature=key, targets=targets)
            )
    return best


def _mean(dice: str) -> float:
    return rough_mean(parse(dice))


def _fight(
    game: Game, creature: Creature, foes: list[Creature], movement: float, keep_away: bool
) -> Iterator[a.AnyAction]:
    foe, gap = foes[0], dist(creature.at, foes[0].at)
    usable = dict(_usable(game, creature))
    melee = {key: weapon for key, weapon in usable.items() if weapon.is_melee}
    ranged = {key: weapon for key, weapon in usable.items() if weapon.range and gap <= weapon.range[1]}
    can_close = gap - movement <= max((weapon.reach for weapon in melee.values()), default=ADJACENT)
    shoots = bool(ranged) and (keep_away or not can_close or not melee)
    if not shoots and not can_close:
        yield from (a.Dash(id="dash"), a.Move(id="close", toward=foe.id)) if movement else [a.Dodge(id="dodge")]
        return
    choices, ready = ranged if shoots else melee, at_hand(creature)
    key = max(choices, key=lambda key: (key in ready, _mean(choices[key].damage)), default=UNARMED_ID)
    if key in choices and key not in ready:
        yield a.Interact(id="draw", draw=key, swap=free_hands(game, creature) < choices[key].hands)
    if not shoots and gap > (choices[key].reach if key in choices else ADJACENT) + SLACK:
        yield a.Move(id="close", toward=foe.id)
    routine = creature.routine if not shoots and creature.routine and all(k in ready for k in creature.routine) else ()
    thrown = shoots and choices[key].is_melee
    otherwise = tuple(other.id for other in foes[1 : 1 + _FALLBACKS])
    for number, weapon in enumerate((routine or [key] * (1 if thrown else creature.attacks))[: creature.attacks], 1):
        yield a.Attack(id=f"attack{number}", target=foe.id, weapon=weapon, otherwise=otherwise)
    if keep_away and movement:
        yield a.Move(id="back", away=min(foes, key=lambda other: dist(creature.at, other.at)).id)


def _usable(game: Game, creature: Creature) -> Iterator[tuple[str, Weapon]]:
    """What it has at hand, or could take up by letting go of the rest."""
    hands = free_hands(game, creature) + sum(creature.weapons[key].hands for key in creature.holding)
    return (
        (key, weapon) for key, weapon in creature.weapons.items() if weapon.hands <= hands or key in creature.holding
    )
