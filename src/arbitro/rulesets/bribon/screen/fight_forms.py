"""Starting a fight, perhaps half-way through, and ending it."""

from arbitro.engine.form_parts import form, pick
from arbitro.engine.forms import Field, Form, folded
from arbitro.engine.reading.shapes import plain
from arbitro.message import _
from arbitro.rulesets.bribon.model import commands as c
from arbitro.rulesets.bribon.model.game import Game
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.phrases import LABELS
from arbitro.rulesets.bribon.rules.knockout import awaits_ko
from arbitro.rulesets.bribon.screen.fields import fields_of


def fight_form(game: Game) -> Form:
    if game.fight:
        # The KO table can kill, so the GM sees it before the players do.
        return form(c.EndCombat, _("End the fight"), drafted=any(map(awaits_ko, game.party())))
    f = fields_of(c.StartCombat)
    grid = f["standing"].but(kind="grid", fields=tuple(map(_row, game.living())))
    first = f["first"].but(hint=_("Left blank, 1d6 decides."))
    return form(
        c.StartCombat,
        _("Start a fight"),
        first,
        *folded(_("Positions, or a fight already under way"), f["round"], grid),
    )


def _row(creature: Creature) -> Field:
    f, current = fields_of(c.Standing), plain(creature)
    cells = (
        *pick(f, "hp", "at"),
        f["shield"].but(kind="flag", options=()),
        *folded(LABELS["conditions"], f["conditions"]),
    )
    fields = tuple(cell.but(default=current[cell.key]) for cell in cells)
    return Field(key=creature.id, label=creature.name, kind="group", fields=fields, required=True)
