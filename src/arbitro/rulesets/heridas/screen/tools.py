"""The GM's pages for rolls and for rest."""

from collections.abc import Iterator

from arbitro.engine.form_parts import faces, form, more, pick, rolled, titled
from arbitro.engine.forms import MORE, Field, Form, folded
from arbitro.engine.screen import Facts, Page
from arbitro.message import Items, Value, _
from arbitro.rulesets.heridas import content
from arbitro.rulesets.heridas.model import commands as c
from arbitro.rulesets.heridas.model.game import Game
from arbitro.rulesets.heridas.model.gear import Item
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.phrases import LABELS, PURPOSES, WORDS, Say
from arbitro.rulesets.heridas.rules.conditions import fatigue_of
from arbitro.rulesets.heridas.rules.costs import can_pay
from arbitro.rulesets.heridas.rules.descriptions import FATE_OF_GRADE, Fate, fate_of_argument, has_good_modifiers
from arbitro.rulesets.heridas.rules.figures import max_hp_of
from arbitro.rulesets.heridas.rules.hiding import passive_perception
from arbitro.rulesets.heridas.rules.rest import slot_recovery, useful_hit_dice
from arbitro.rulesets.heridas.rules.rolls import skill_bonus
from arbitro.rulesets.heridas.screen.fields import EDGES, fields_of

_FATES: dict[Fate, Value] = {"failure": _("fails"), "roll": _("rolls"), "success": _("succeeds")}


def rolls_page(game: Game) -> Page:
    present = sorted((who for who in game.in_order() if who.status != "dead"), key=lambda who: not who.pc)
    rows = tuple(
        (
            pc.name,
            passive_perception(game, pc, pc.at).total,
            _("{number:signed}", number=skill_bonus(pc, "persuasion")),
            *(
                _FATES[fate_of_argument(argument, has_good_modifiers(game, pc, "persuasion"))]
                for argument in ("moderate", "good")
            ),
        )
        for pc in game.party()
    )
    columns = (LABELS["name"], _("Passive Perception"), WORDS["persuasion"], _("Moderate argument"), _("Good argument"))
    forms = [*roll_forms(game, present)] if present else []
    f = fields_of(c.Convert)
    forms.append(
        form(
            c.Convert,
            _("Convert measures"),
            f["amount"].but(label=LABELS["quantity"]),
            *pick(f, "from", "to"),
            drafted=True,
        )
    )
    return Page(facts=(Facts(_("The party"), rows, columns),) if rows else (), forms=tuple(forms))


def _given(creatures: list[Creature], purpose: str) -> tuple[Field, ...]:
    boxes = (faces(f"{who.id}.{purpose}", who.name, "d20") for who in creatures if who.pc)
    return tuple(group.but(label=None, fold=group.label) for group in rolled(*boxes))


def roll_forms(game: Game, present: list[Creature]) -> Iterator[Form]:
    f = fields_of(c.Check, present)
    grades = (
        (grade, _("{grade}: {fate}", grade=WORDS[grade], fate=_FATES[fate])) for grade, fate in FATE_OF_GRADE.items()
    )
    tools = {key: item for key, item in content.taken(Item, content.library()[Item]).items() if item.tool}
    yield form(
        c.Check,
        _("Search or check"),
        f["who"],
        f["skill"].but(default="perception"),
        *pick(f, "dc", "secret"),
        *folded(MORE, f["ability"], f["tool"].among(titled(tools)), *pick(f, "sense", "distance", *EDGES)),
        *_given(present, "check"),
        f["description"].but(kind="buttons", label=_("How good is the description?")).among(grades),
        drafted=True,
    )
    f = fields_of(c.Persuade, present)
    fates = {"poor": _FATES["failure"], "moderate": _("rolls, with good modifiers"), "good": _("succeeds, or rolls")}
    arguments = ((word, _("{grade}: {fate}", grade=WORDS[word], fate=fate)) for word, fate in fates.items())
    yield form(
        c.Persuade,
        LABELS["argument"],
        f["who"].among(f["who"].options),
        *pick(f, "skill", "dc"),
        f["bonus"].but(label=_("For race or background")),
        f["secret"],
        *more(f, "target", *EDGES),
        *_given(present, "check"),
        f["argument"].but(kind="buttons", label=_("How good is the argument?")).among(arguments),
        drafted=True,
    )
    f = fields_of(c.Save, present)
    yield form(
        c.Save,
        _("Saving throw"),
        *pick(f, "who", "ability", "dc", "secret"),
        *more(f, *EDGES),
        *_given(present, "save"),
        drafted=True,
    )
    f = fields_of(c.Contest, present)
    yield form(
        c.Contest,
        _("Contest"),
        *pick(f, "who", "target", "skill", "secret"),
        *more(f, "against", *EDGES),
        *_given(present, "contest"),
        drafted=True,
    )


def care_field(game: Game, field: Field) -> tuple[Field, ...]:
    """For each PC who is the worse for wear, a choice of the medics who have a kit."""
    medics = [(pc.id, pc.name) for pc in game.party() if pc.kit_uses and not pc.is_down]
    patients = [pc for pc in game.party() if pc.wp < pc.max_wp or any(pc.spent_hit_dice.values())]
    choices = tuple(Field(key=pc.id, label=pc.name, kind="one", options=tuple(medics)) for pc in patients)
    return (field.but(fields=choices),) if medics and patients else ()


def rest_page(game: Game) -> Page:
    party = game.party()
    rows = tuple(
        (
            pc.name,
            f"{pc.hp}/{max_hp_of(pc)}",
            f"{pc.wp}/{pc.max_wp}",
            Items(tuple(f"{left}{die}" for die, left in pc.hit_dice_left().items()), "comma"),
            fatigue_of(pc),
        )
        for pc in party
    )
    columns = (LABELS["name"], LABELS["hp"], LABELS["wp"], LABELS["hit_dice"], LABELS["fatigue"])
    forms = [] if game.fight else [*_hit_dice(game), *_rests(game)]
    forms.append(form(c.Wait, _("Let time pass"), *pick(fields_of(c.Wait), "hours", "minutes"), drafted=True))
    return Page(facts=(Facts(_("The party"), rows, columns),) if rows else (), forms=tuple(forms))


def _hit_dice(game: Game) -> Iterator[Form]:
    """Right after a short rest, one die at a time."""
    for pc in game.party():
        for die in useful_hit_dice(game, pc):
            label, fixed = _("{name} spends a {die}", name=pc.name, die=die), {"who": pc.id, "die": die}
            dice = rolled(faces(f"{pc.id}.hit_die", PURPOSES["hit_die"], die))
            yield form(c.SpendHitDie, label, *dice, key=f"{pc.id}-{die}", fixed=fixed, section=LABELS["hit_dice"])


def _rests(game: Game) -> Iterator[Form]:
    party, section = game.party(), _("Rests")
    casters = [pc for pc in party if (means := slot_recovery(pc)) and can_pay(means[0])]
    recover = fields_of(c.ShortRest, casters)["recover"]
    fields = [recover.but(hint=_("Such as 2 1, for a slot of level 2 and one of level 1."))] if recover.fields else []
    hint = _("An hour. Afterwards, hit dice can be spent here one at a time.")
    yield form(c.ShortRest, Say.short_rest(), *fields, hint=hint, section=section, drafted=True)
    f = fields_of(c.LongRest, party)
    meals = (
        ("", _("from the party's rations ({count})", count=game.rations + game.fresh_food)),
        ("true", _("yes, at no cost")),
        ("false", Say.no()),
    )
    fed = f["fed"].but(kind="one", options=meals)
    yield form(
        c.LongRest,
        Say.long_rest(),
        fed,
        *care_field(game, f["care"]),
        hint=_("Eight hours."),
        section=section,
        drafted=True,
    )
