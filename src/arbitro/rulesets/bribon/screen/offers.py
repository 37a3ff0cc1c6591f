"""The actions that a creature can declare, as forms."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

from arbitro.engine.actions import Move
from arbitro.engine.form_parts import form, in_sections, more, pick, rolled, titled
from arbitro.engine.forms import MORE, Form, folded
from arbitro.engine.keys import title
from arbitro.message import Value, _
from arbitro.rulesets.bribon.model import actions as a
from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.gear import Weapon
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.model.terms import MANOEUVRES
from arbitro.rulesets.bribon.phrases import LABELS, WORDS
from arbitro.rulesets.bribon.rules.knockout import awaits_ko
from arbitro.rulesets.bribon.screen.fields import EDGES, box, fields_of, spell_fields
from arbitro.rulesets.bribon.screen.wording import name_of, spell_summary


def actions(game: Game, creature: Creature) -> Sequence[Form]:
    """It may be tripped, woken or disarmed before its turn, so only those gone for good are offered nothing."""
    if creature.status == "dead" or creature.having("fled"):
        return []
    offers = _Offers(game, creature)
    return in_sections(
        (_("Attacks"), offers.attacks() if offers.others else ()),
        (_("Manoeuvres"), offers.manoeuvres() if offers.others else ()),
        (_("Movement"), offers.moves()),
        (LABELS["spellbooks"], offers.spells()),
        (_("Other actions"), offers.the_rest()),
    )


class _Offers:
    def __init__(self, game: Game, me: Creature) -> None:
        self.game, self.me = game, me
        self.others = sorted(
            (other for other in game.living() if other is not me and not other.having("fled")),
            key=lambda other: (other.side == me.side, other.is_down, dist(me.at, other.at)),
        )
        self.friends = [me, *(other for other in self.others if other.side == me.side)]
        self.targets = self.near(self.others)

    def near(self, creatures: Iterable[Creature]) -> list[tuple[str, Value]]:
        def label(other: Creature) -> Value:
            metres = None if other is self.me else round(dist(self.me.at, other.at), 1)
            return _("{name}[ · {metres} m]", name=other.name, metres=metres)

        return [(other.id, label(other)) for other in creatures]

    def attacks(self) -> Iterator[Form]:
        f = fields_of(a.Attack)
        target = f["target"].among(self.targets)
        extras = folded(
            MORE, f["otherwise"].but(kind="picks", high=2).among(self.targets), *pick(f, "manoeuvre", "finish", *EDGES)
        )
        for key, weapon in self.me.arsenal.items():
            if weapon.quality:
                hint = None if self.me.is_ready(key) else _("Not in hand: taking it up costs the move.")
                dice = rolled(box("attack", "d20"), box("damage", weapon.damage))
                yield form(
                    a.Attack,
                    title(key, weapon.name),
                    target,
                    *dice,
                    *extras,
                    key=f"with-{key}",
                    fixed={"with": key},
                    hint=hint,
                )
        w = fields_of(Weapon)
        odd = (
            w["name"],
            w["damage"].but(default="1d4"),
            w["reach"].but(default=3),
            w["drop_on_miss"].but(default=True),
            w["ranged"],
        )
        yield form(
            a.Attack,
            _("Improvised attack"),
            target,
            f["improvised"].but(fields=odd, required=True),
            *rolled(box("attack", "d20")),
            *extras,
            key="improvised",
            hint=_("A pole through a hole, a thrown stool: you set its reach and the price of missing."),
        )

    def manoeuvres(self) -> Iterator[Form]:
        f, dice = fields_of(a.Manoeuvre), rolled(box("manoeuvre", "d20"))
        extras = more(f, "ability", "against", *EDGES)
        for kind in MANOEUVRES:
            yield form(
                a.Manoeuvre,
                WORDS[kind],
                f["target"].among(self.targets),
                *dice,
                *extras,
                key=kind,
                fixed={"kind": kind},
            )
        yield form(a.Escape, name_of(a.Escape), *dice, *extras)

    def moves(self) -> Iterator[Form]:
        f = fields_of(Move)
        for key, label in (("toward", _("Approach")), ("away", _("Back away"))):
            if self.targets:
                yield form(Move, label, f[key].but(required=True).among(self.targets), f["metres"], key=key)
        yield form(Move, _("Go to a point"), f["to"].but(required=True), key="to")
        for kind in (a.Dash, a.Stand, a.Flee):
            yield form(kind, name_of(kind))
        if carried := {key: weapon for key, weapon in self.me.weapons.items() if not weapon.natural}:
            weapon = fields_of(a.Rearm)["with"].but(required=True).among(titled(carried))
            yield form(a.Rearm, _("Take up a weapon"), weapon, hint=_("It takes the move."))

    def spells(self) -> Iterator[Form]:
        f = fields_of(a.Cast)
        for key, book in self.me.spellbooks.items():
            if not book.used:
                targets = f["targets"].among(self.near(self.friends if book.is_kindly else self.others))
                fields = (*spell_fields(book, targets), *(more(f, *EDGES) if book.targets else ()))
                yield form(
                    a.Cast, title(key, book.name), *fields, key=key, fixed={"spell": key}, hint=spell_summary(book)
                )

    def the_rest(self) -> Iterator[Form]:
        if companions := [other for other in self.others if other.pc]:
            target = fields_of(a.Aid)["target"].among(self.near(sorted(companions, key=lambda pc: not awaits_ko(pc))))
            yield form(a.Aid, _("Help someone unconscious"), target, hint=_("They roll on the KO table."))
        if usable := self.me.usable_items:
            f = fields_of(a.Use)
            yield form(
                a.Use, _("Use an item"), f["item"].among(titled(usable)), f["target"].among(self.near(self.friends))
            )
        f = fields_of(a.Improvise)
        targets = f["targets"].among(self.near([*self.others, self.me]))
        yield form(
            a.Improvise,
            _("Anything else"),
            f["text"],
            targets,
            f["free"],
            *folded(_("With a roll"), *pick(f, "ability", "dc", "against", *EDGES), *rolled(box("save", "d20"))),
            *folded(_("If it works"), *pick(f, "damage", "heal", "add", "remove", "minutes")),
        )
