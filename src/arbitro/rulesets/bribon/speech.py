"""How the posts of bribon are read."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from arbitro.engine.keys import title
from arbitro.engine.speech import Data, Manner, Thing, Verb, Want, d20, wants_of
from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.model.terms import SHORT

_TRIP, _SHOVE, _GRAB, _DISARM = ({"do": "manoeuvre", "kind": kind} for kind in ("trip", "shove", "grab", "disarm"))
# fmt: off
_VERBS = (
    Verb("foe", _TRIP, "derribar, tumbar, zancadillear, tirar al suelo, hacer tropezar, hacer caer",
         "trip, knock down, knock prone",
         "derribo, zancadilla, ?al suelo"),
    Verb("foe", _SHOVE, "empujar", "shove, push", "empujon, empellon"),
    Verb("foe", _GRAB, "apresar, ?agarrar, ?sujetar, inmovilizar", "grapple, ?grab", "?presa, agarre"),
    Verb("foe", _DISARM, "desarmar", "disarm", "?quitarle, ?arrebatarle"),
    Verb("choice", nouns="maniobra, manoeuvre, maneuver", options=(_TRIP, _SHOVE, _GRAB, _DISARM)),
    Verb("alone", {"do": "escape"}, "zafarse, soltarse, liberarse, escapar de la presa, escapar del agarre",
         "break free, escape the grab"),
    Verb("alone", {"do": "dash"}, "esprintar, usar correr", "dash, ?sprint",
         "uso mi accion para correr, gasto mi accion en correr, mi accion para correr, la accion de correr, "
         "accion de correr, accion para correr, accion en correr, doble movimiento, movimiento doble, ?carrera, "
         "double move"),
    Verb("alone", {"do": "stand"}, "levantarse, incorporarse, ponerse en pie, ponerse de pie, ?pararse",
         "stand up, get up, get back up, get to my feet, ?stand",
         "to my feet, to his feet, to her feet"),
    Verb("weapon", {"do": "rearm", "with": None}, "rearmarse, ?recoger, ?recuperar, recoger mi arma, recoger el arma",
         "rearm, ?pick up, pick up my weapon"),
    Verb("alone", {"do": "flee"}, "huir, darse a la fuga, salir por patas", "flee"),
    Verb("ally", {"do": "aid"}, "socorrer, auxiliar, ?atender, reanimar, estabilizar, ?vendar",
         "?aid, ?tend, revive, stabilize", "primeros auxilios, first aid"),
)
# fmt: on


class BribonSpeech:
    verbs, adjacent = _VERBS, SHORT
    manners: Sequence[Manner] = ()
    shelves: Mapping[str, Literal["weapon", "power"]] = {"weapons": "weapon", "spellbooks": "power"}

    def things(self, creature: Creature) -> list[Thing]:
        return [*_weapons(creature), *_spells(creature), *_items(creature)]

    def polish(self, creature: Creature, actions: list[Data]) -> list[Data]:
        """An attack and a manoeuvre on one rival are one action, which spends the advantage that allows it."""
        for action in actions:
            # Naming what is picked up tells the reader the reach of the next attack.
            if action["do"] == "rearm" and len(creature.dropped) == 1 and creature.dropped[0] in creature.weapons:
                action.setdefault("with", creature.dropped[0])
        attack = next((action for action in actions if action["do"] == "attack"), None)
        tricks = [action for action in actions if action["do"] == "manoeuvre"]
        if attack is None or len(tricks) != 1 or tricks[0]["target"] != attack["target"]:
            return actions
        attack["manoeuvre"] = tricks[0]["kind"]
        attack.pop("advantage", None)
        return [action for action in actions if action is not tricks[0]]

    def wants(self, creature: Creature, action: Data) -> list[Want]:
        if action["do"] in ("manoeuvre", "escape"):
            return [d20("manoeuvre", action)]
        if book := creature.spellbooks.get(action.get("spell", "")):
            return [d20("spell", action), *wants_of("damage", book.damage), *wants_of("heal", book.heal)]
        if item := creature.items.get(action.get("item", "")):
            return [*wants_of("heal", item.heal), *wants_of("usage", item.usage or "")]
        weapon = creature.weapon(creature.weapon_id(action.get("with")))
        if action["do"] != "attack" or weapon is None:
            return []
        return [
            d20("attack", action, None if creature.talents else creature.abilities[weapon.ability]),
            # The ideal weapon adds a die, and so does a critical.
            *wants_of("damage", weapon.damage, spare=1 + bool(weapon.kind)),
            *([Want("manoeuvre", 20)] if action.get("manoeuvre") else []),
        ]

    def loose_wants(self, creature: Creature) -> list[Want]:
        defense = Want("defense", 20, most=4, words="defensa, defense, defence, armadura")
        return [Want("initiative", 6, modifier=0), defense, Want("save", 20)]

    def opening(self, game: Game, dice: Mapping[str, Sequence[int]]) -> list[Data]:
        """One die decides for the whole party, so the first that a player rolled stands."""
        rolled = [faces for key, faces in dice.items() if key.endswith(".initiative")]
        return [] if game.fight else [{"do": "start_combat", "dice": {"gm.initiative": rolled[0]} if rolled else {}}]


def _weapons(creature: Creature) -> Iterator[Thing]:
    for key, weapon in creature.arsenal.items():
        yield Thing(
            id=key,
            name=title(key, weapon.name),
            kind="weapon",
            action={"do": "attack", "with": key},
            reach=weapon.farthest,
            ranged=weapon.ranged,
            readying=None if creature.is_ready(key) else {"do": "rearm", "with": key},
        )


def _spells(creature: Creature) -> Iterator[Thing]:
    for key, book in creature.spellbooks.items():
        is_hostile = book.damage or (book.add and not book.is_kindly)
        yield Thing(
            id=key,
            name=title(key, book.name),
            kind="power",
            action={"do": "cast", "spell": key},
            aim="nobody" if not book.targets else "foe" if is_hostile else "ally",
            key="targets",
            most=book.targets,
            reach=book.farthest,
            heals=bool(book.heal),
        )


def _items(creature: Creature) -> Iterator[Thing]:
    for key, item in creature.usable_items.items():
        yield Thing(
            id=key,
            name=title(key, item.name),
            kind="item",
            action={"do": "use", "item": key},
            aim="ally" if item.heal else "nobody",
            heals=bool(item.heal),
        )


SPEECH = BribonSpeech()
