"""The state as scenario files report it."""

from typing import Any

from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.gear import Armor, Weapon
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.rules.figures import armor_defense, slots_of, slots_used


def report(game: Game) -> dict[str, Any]:
    return {
        "clock": game.seconds // 60,
        "round": game.fight.round if game.fight else None,
        "creatures": {key: _creature(creature) for key, creature in game.creatures.items()},
    }


def _creature(creature: Creature) -> dict[str, Any]:
    return {
        "status": creature.status,
        "hp": creature.hp,
        "max_hp": creature.max_hp,
        "conditions": sorted(creature.conditions),
        "at": list(creature.at),
        "hidden": creature.hidden,
        "abilities": dict(creature.abilities),
        "defense": armor_defense(creature).total,
        "armor": creature.armor and {"defense": creature.armor.defense, **_wear(creature.armor)},
        "shield": creature.shield,
        "helmet": creature.helmet,
        "holding": list(creature.holding),
        "weapons": {key: _wear(weapon) for key, weapon in creature.weapons.items()},
        "items": {key: {"usage": item.usage, "quantity": item.quantity} for key, item in creature.items.items()},
        "spellbooks": {key: {"used": book.used} for key, book in creature.spellbooks.items()},
        "slots": {"used": slots_used(creature), "total": slots_of(creature)},
        "level": creature.level,
        "xp": creature.xp,
        "coins": creature.coins,
        "talents": list(creature.talents),
    }


def _wear(thing: Weapon | Armor) -> dict[str, int]:
    return {"quality": thing.quality, "max_quality": thing.max_quality}
