"""Starting a fight, perhaps half-way through, and ending it."""

from arbitro.engine.form_parts import form, pick, titled
from arbitro.engine.forms import Field, Form, folded
from arbitro.engine.reading.shapes import plain
from arbitro.message import _
from arbitro.rulesets.kosmos.model.commands import EndCombat, Standing, StartCombat
from arbitro.rulesets.kosmos.model.game import Game
from arbitro.rulesets.kosmos.model.sheet import Creature
from arbitro.rulesets.kosmos.model.terms import ABILITIES
from arbitro.rulesets.kosmos.screen.fields import fields_of


def fight_form(game: Game) -> Form:
    if game.fight:
        return form(EndCombat, _("End the fight"))
    f = fields_of(StartCombat)
    hint = _("To join a fight half-way, write how everyone stands.")
    grid = f["standing"].but(kind="grid", fields=tuple(_row(game, creature) for creature in game.living()), hint=hint)
    return form(StartCombat, _("Start a fight"), f["surprise"], *folded(_("Already under way"), f["round"], grid))


def _row(game: Game, creature: Creature) -> Field:
    f = fields_of(Standing)
    extras = [f["status"], f["minutes_left"], f["tended"].but(kind="flag"), f["conditions"]]
    if not creature.pc:
        extras.append(f["morale_tested"].but(kind="flag"))
    if guns := {key: w for key, w in creature.weapons.items() if "auto" in w.traits or not w.is_ready}:
        turns = tuple(Field(key=key, label=name, kind="number", low=0) for key, name in titled(guns))
        extras += [f["empty"].but(kind="many").among(titled(guns)), f["jammed"].but(kind="group", fields=turns)]
    current = plain(creature) | dict(creature.abilities)
    current["empty"] = [key for key, weapon in guns.items() if not weapon.loaded]
    current["jammed"] = {key: weapon.jammed for key, weapon in guns.items() if weapon.jammed}
    current["minutes_left"] = game.minutes_left(creature) if creature.needs_tending else None
    cells = (*pick(f, "hp", *ABILITIES, "at"), *folded(_("Status and ammunition"), *extras))
    fields = tuple(cell.but(default=current[cell.key]) for cell in cells)
    return Field(key=creature.id, label=creature.name, kind="group", fields=fields)
