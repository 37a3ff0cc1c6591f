"""Using, repairing and buying gear, and paying."""

from collections.abc import Iterator, Mapping
from functools import cache

from arbitro.engine.form_parts import form, rolled, titled
from arbitro.engine.forms import Field, Form
from arbitro.message import _
from arbitro.rulesets.bribon import content
from arbitro.rulesets.bribon.model import commands as c
from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.gear import Armor, Item, Weapon
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.phrases import LABELS
from arbitro.rulesets.bribon.rules.inventory import gear_name, repairable
from arbitro.rulesets.bribon.screen.fields import fields_of

_SHOPS = {"weapon": _("Buy a weapon"), "armor": _("Buy armour"), "item": _("Buy gear")}


def gear_forms(game: Game, me: Creature) -> Iterator[Form]:
    if me.usable_items:
        largest = max((int(item.usage[1:]) for item in me.usable_items.values() if item.usage), default=0)
        dice = rolled(Field(key=f"{me.id}.usage", label=LABELS["usage"], kind="numbers", low=1, high=largest))
        fields = (*use_fields(me, game.living()), *dice)
        yield form(c.Use, _("Use, or roll a usage die"), *fields, fixed={"who": me.id}, drafted=True)
    yield from repair_forms(me)
    yield from buy_forms(me)
    f = fields_of(c.Pay, (other for other in game.living() if other is not me))
    yield form(c.Pay, _("Pay"), f["coins"], f["target"].but(label=_("To whom")), fixed={"who": me.id})


def use_fields(me: Creature, patients: list[Creature]) -> tuple[Field, ...]:
    f, usable = fields_of(c.Use, patients), me.usable_items
    item = f["item"].among(titled(usable))
    return (item, f["target"]) if any(thing.heal for thing in usable.values()) else (item,)


def repair_forms(me: Creature) -> Iterator[Form]:
    worn = [
        (key, _("{name} ({cost} a point)", name=gear_name(key, thing), cost=thing.price / 10))
        for key, thing in repairable(me).items()
        if 0 < thing.quality < thing.max_quality
    ]
    if worn:
        f = fields_of(c.Repair)
        points = f["points"].but(hint=_("Left blank, all of them."))
        yield form(c.Repair, _("Repair"), f["item"].among(worn), points, fixed={"who": me.id})


def buy_forms(me: Creature) -> Iterator[Form]:
    f = fields_of(c.Buy)
    price = f["price"].but(hint=_("Left blank, the list's. 0 if it was found."))
    for shop, label in _SHOPS.items():
        listed = [(key, _("{name} · {price}", name=ware.name, price=ware.price)) for key, ware in wares(shop).items()]
        yield form(c.Buy, label, f[shop].but(required=True).among(listed), price, key=shop, fixed={"who": me.id})


@cache
def wares(shop: str) -> Mapping[str, Weapon | Armor | Item]:
    if shop == "armor":
        return content.armors()
    if shop == "weapon":
        return {key: content.ready_made(Weapon, key) for key in content.library()[Weapon]}
    return {key: content.ready_made(Item, key) for key in content.library()[Item]}
