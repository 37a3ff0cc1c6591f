"""The forms for sheets, for content and for the house rules."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from arbitro.engine.form_parts import form, more, pick, titled
from arbitro.engine.forms import MORE, Field, Form, Options, folded
from arbitro.engine.roster import free_id
from arbitro.engine.ruleset import Shelf
from arbitro.message import Items, Label, Value, _
from arbitro.rulesets.heridas import content
from arbitro.rulesets.heridas.model import options
from arbitro.rulesets.heridas.model.commands import Create
from arbitro.rulesets.heridas.model.game import Game
from arbitro.rulesets.heridas.model.gear import Item, Weapon
from arbitro.rulesets.heridas.model.powers import Feature, Spell
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.phrases import LABELS, WORDS, Say
from arbitro.rulesets.heridas.rules.travel import terrain_name
from arbitro.rulesets.heridas.screen.fields import fields_of
from arbitro.rulesets.heridas.screen.fight_forms import spent_fields
from arbitro.rulesets.heridas.screen.wording import summary


def sheet(game: Game, creature: Creature | None) -> tuple[Field, ...]:
    f = dict(fields_of(Creature, game.party()))
    for key in ("hp", "max_hp", "wp", "holding"):
        f[key] = f[key].but(default=None)
    sides = {"party", "foes", *(other.side for other in game.creatures.values())}
    side = f["side"].among((name, WORDS.get(name) or name) for name in sorted(sides, reverse=True))
    tools = _listed(Item, tool="true") + tuple(
        (key, key) for key in (creature.tools if creature else ()) if key not in content.library()[Item]
    )
    own = [*pick(f, "max_hp", "wp", "temp_hp", "fatigue", "initiative", "at"), f["conditions"]]
    if creature:
        gear = [f["holding"].but(kind="many", default=[]).among(titled(creature.weapons))]
        state = folded(
            _("Life and resources"), *pick(f, "status", "death_saves", "spent_hit_dice"), *spent_fields(creature)
        )
    else:
        gear = [f["weapons"].but(fields=(f["weapons"].fields[0].but(fields=_weapon_fields()),))]
        own, state = [f["at"]], ()
    return (
        f["name"].but(required=True),
        f["hp"].but(required=True),
        *pick(f, "ac", "speed", "level", "attacks"),
        *own,
        *pick(f, "pc", "hidden"),
        side,
        f["abilities"],
        *gear,
        *state,
        *folded(
            _("Proficiencies"),
            *pick(f, "proficiency", "skills", "expertise", "saves", "armor_training"),
            f["tools"].but(kind="many").among(tools),
        ),
        *folded(
            _("Defences"),
            *pick(
                f, "cover", "reduction", "fear_bonus", "resistant", "vulnerable", "immune", "immune_conditions", "cold"
            ),
        ),
        *folded(
            _("Senses"),
            *pick(f, "darkvision", "blindsight"),
            f["light"].but(label=_("Carries a light: bright and dim (m)")),
            *pick(f, "silenced", "stealth", "seen_by"),
        ),
        *folded(LABELS["casting"], f["casting"]),
        *folded(
            MORE,
            *pick(f, "kind", "size"),
            _background(f["background"]),
            *pick(f, "hit_dice", "levels_due", "coins", "kit_uses", "notes"),
        ),
    )


def _background(field: Field) -> Field:
    return field.but(hint=_("An outlander forages with no roll."))


def _listed(kind: type, **having: str) -> Options:
    entries = content.library()[kind].items()
    return tuple((key, Label(**entry["name"])) for key, entry in entries if having.items() <= _scalars(entry))


def _scalars(entry: Mapping[str, Any]) -> set[tuple[str, str]]:
    return {(key, value) for key, value in entry.items() if isinstance(value, str)}


def _weapon_fields() -> tuple[Field, ...]:
    f = fields_of(Weapon)
    return (
        f["name"].but(required=True),
        f["damage"].but(hint=_("Such as 1d8. With a total to hit, include the modifier: 1d8+3.")),
        *pick(f, "to_hit", "type"),
        *folded(
            MORE,
            f["reach"],
            f["range"].but(label=_("Short and long range (m)")),
            *pick(f, "traits", "versatile", "extra", "proficient", "price", "weight"),
        ),
    )


def _power_fields(kind: type[Spell] | type[Feature]) -> tuple[Field, ...]:
    f = fields_of(kind)
    minutes = tuple((str(count), Say.minutes(minutes=count)) for count in (1, 10, 60))
    spell = kind is Spell
    return (
        f["name"].but(required=True),
        *(pick(f, "level") if spell else ()),
        f["time"].among((*f["time"].options, *minutes)),
        *pick(f, "range", "rounds", "save"),
        *pick(f, "attack", "half", "concentration", "personal"),
        *(
            pick(f, "ritual", "prepared", "components", "damage", "type", "heal", "upcast", "condition")
            if spell
            else ()
        ),
        f["effects"],
        f["text"],
        *folded(
            _("Targets and area"),
            f["targets"].but(label=_("Most targets")),
            *pick(f, "shots", "upcast_targets", "area", "kinds"),
        ),
        *folded(_("Triggers and duration"), *pick(f, "trigger", "only", "weapon", "ends_on_save", "through_turn")),
        *folded(
            _("Cost"),
            *pick(f, "uses", "per", "recharge", "spends", "points", "pool", "material" if spell else "takes_slot"),
        ),
        *more(f, "ability", "dc", "melee", "grows"),
    )


def _item_fields() -> tuple[Field, ...]:
    f = fields_of(Item)
    use = f["use"].but(fields=_power_fields(Feature)[1:])
    main = pick(f, "quantity", "price", "weight", "worn", "consumed", "oil", "tool", "focus", "text")
    return (f["name"].but(required=True), *main, *folded(LABELS["armor"], f["armor"]), *folded(LABELS["use"], use))


def weapon_summary(weapon: Weapon) -> Value:
    reach = _("{short}/{long} m", short=weapon.range[0], long=weapon.range[1]) if weapon.range else None
    traits = [WORDS.get(f"traits.{trait}") or WORDS[trait] for trait in weapon.traits]
    return _(
        "[{to_hit:signed}, ]{damage}[ {type}][, {range}][, {traits}]",
        to_hit=weapon.to_hit,
        damage=weapon.damage,
        type=[WORDS[kind] for kind in weapon.type],
        range=reach,
        traits=traits,
    )


def item_summary(item: Item) -> Value:
    armor = _("{kind}, AC {ac}", kind=WORDS[item.armor.kind], ac=item.armor.ac) if item.armor else None
    parts = (
        _("× {count}", count=item.quantity) if item.quantity != 1 else None,
        armor,
        _("worn") if item.worn else None,
        summary(item.use) if item.use else None,
        _("{price} gp", price=item.price) if item.price else None,
        item.text,
    )
    return Items(tuple(filter(None, parts)), "comma")


def _creature_summary(creature: Creature) -> Value:
    weapons = [title for _key, title in titled(creature.weapons)]
    return _("{hp} HP[, AC {ac}][, {weapons}]", hp=creature.max_hp, ac=creature.ac, weapons=weapons)


@cache
def shelves() -> list[Shelf]:
    library = content.library()
    described: list[tuple[str, Value, type, tuple[Field, ...], Any]] = [
        ("creatures", _("Bestiary"), Creature, sheet(Game(options=options.Options()), None), _creature_summary),
        ("weapons", LABELS["weapons"], Weapon, _weapon_fields(), weapon_summary),
        ("spells", LABELS["spells"], Spell, _power_fields(Spell), spell_summary),
        ("features", LABELS["features"], Feature, _power_fields(Feature), summary),
        ("items", LABELS["items"], Item, _item_fields(), item_summary),
    ]
    return [
        Shelf(
            id=key,
            label=label,
            type=kind,
            entries=library[kind],
            fields=fields,
            summary=words,
            named_in=("holding", "routine") if kind is Weapon else (),
        )
        for key, label, kind, fields, words in described
    ]


def spell_summary(spell: Spell) -> Value:
    return summary(spell) if spell.prepared else _("{summary} (not prepared)", summary=summary(spell))


def settings(game: Game) -> list[Field]:
    f = dict(fields_of(options.Options))
    name, *columns = fields_of(options.Terrain).values()
    cells = tuple(cell.but(default=None) for cell in columns)
    rows = (Field(key=key, label=terrain_name(game, key), kind="group", fields=cells) for key in game.options.terrain)
    spare = Field(
        key=free_id(game.options.terrain, "own"),
        label=_("A new terrain"),
        kind="group",
        fields=(name.but(required=True), *cells),
    )
    f["terrain"] = f["terrain"].but(
        kind="grid", fields=(*rows, spare), hint=_("With no guide DC, nobody gets lost there.")
    )
    return list(f.values())


def party_forms(game: Game) -> list[Form]:
    f = fields_of(Create)
    gear = (f[key].but(kind="many").among(_listed(kind)) for key, kind in (("weapons", Weapon), ("items", Item)))
    fields = (
        *pick(f, "name", "class", "level"),
        f["abilities"].but(hint=_("Blank scores are shared out from 15, 14, 13, 12, 10 and 8, as suits the class.")),
        *folded(_("Proficiencies"), *pick(f, "skills", "expertise", "style")),
        *folded(_("Gear"), *gear, f["coins"]),
        *folded(LABELS["spells"], f["spells"].but(kind="many").among(_listed(Spell))),
        *folded(MORE, _background(f["background"]), *pick(f, "size", "speed", "darkvision")),
    )
    hint = _("Whatever is left blank is what the class usually takes.")
    return [form(Create, _("Make a character"), *fields, hint=hint, drafted=True)]
