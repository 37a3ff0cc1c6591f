"""Powers (spells, features and what items do), and powers that are running."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from arbitro.engine.errors import InputError
from arbitro.engine.keys import Count, Dice, Id, Metres, Prose, Record, Title, title
from arbitro.message import Text, _
from arbitro.rulesets.heridas.model.effects import Circumstance, Condition, Damage, Effect, Heal
from arbitro.rulesets.heridas.model.terms import ADJACENT, Ability, ClassName, ConditionName, DamageType, Kind

Time: TypeAlias = Literal["action", "bonus", "reaction", "free", "always"] | Annotated[int, Meta(ge=1, le=10_000)]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=100)]
Effects: TypeAlias = Annotated[tuple[Effect, ...], Meta(max_length=20)]


class Area(Record, frozen=True, kw_only=True):
    """An aura moves with its user and affects the enemies that start their turn in it or enter it."""

    shape: Literal["sphere", "cone", "line", "cube", "cylinder", "aura"] = "sphere"
    metres: Metres


class Power(Record, frozen=True, kw_only=True):
    name: Title = ""
    time: Time = "action"
    trigger: Literal["hit", "being_hit"] | None = None
    only: tuple[Circumstance, ...] = ()
    weapon: Id = ""
    text: Prose = ""

    # Whom it reaches
    range: Metres = ADJACENT
    personal: bool = False
    area: Area | None = None
    targets: Few | None = None
    shots: Few | None = None
    upcast_targets: bool = False
    kinds: tuple[Kind, ...] = ()

    # How it is resisted
    attack: bool = False
    melee: bool = False
    save: Ability | None = None
    half: bool = False
    ability: Ability | None = None
    dc: int | None = None

    # What it does
    effects: Effects = ()
    grows: Literal["dice", "shots"] | None = None
    rounds: Count | None = None
    through_turn: bool = False
    concentration: bool = False
    ends_on_save: bool = False

    # What it costs
    uses: Count | None = None
    per: Literal["turn", "short_rest", "long_rest"] = "long_rest"
    recharge: Annotated[int, Meta(ge=1, le=6)] | None = None
    spends: Id = ""
    points: Few = 1
    pool: bool = False
    takes_slot: bool = False

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        return self.effects

    @property
    def is_aura(self) -> bool:
        return self.area is not None and self.area.shape == "aura"

    def check(self) -> None:
        if self.time == "reaction" and self.trigger == "hit":
            raise InputError(_("what follows one's own hit takes no reaction: make it free."), ("time",))
        if self.half and not self.save:
            raise InputError(_("half damage needs a save."), ("half",))


class Feature(Power, frozen=True, kw_only=True):
    """A class feature, a monster's trait or an item's use."""


class Material(Record, frozen=True, kw_only=True):
    """A component with a price, which no focus replaces. It is an `item` carried, or else is paid in coin."""

    cost: Count
    item: Id = ""
    consumed: bool = False


class Spell(Power, frozen=True, kw_only=True):
    """`damage`, `type`, `heal`, `condition` and `upcast` are shorthand for the commonest effects."""

    level: Annotated[int, Meta(ge=0, le=9)] = 0
    components: tuple[Literal["v", "s", "m"], ...] = ("v", "s")
    material: Material | None = None
    prepared: bool = True
    ritual: bool = False
    classes: tuple[ClassName, ...] = ()
    damage: Dice = ""
    damage_type: DamageType | None = field(default=None, name="type")
    heal: Dice = ""
    condition: ConditionName | None = None
    upcast: Dice = ""

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        short: list[Effect] = []
        if self.damage:
            short.append(Damage(amount=self.damage, type=self.damage_type, upcast=self.upcast))
        if self.heal:
            short.append(Heal(amount=self.heal, upcast=self.upcast, modifier=True))
        if self.condition:
            short.append(Condition(add=self.condition))
        return (*short, *self.effects)


class Running(Record, frozen=True, kw_only=True):
    """The lasting `effects` of a power on one bearer. `expires` is in game seconds."""

    id: str = ""
    spell: Spell | None = None
    feature: Feature = Feature()
    source: str | None = None
    effects: tuple[Effect, ...] = ()
    slot: int = 0
    expires: int | None = None
    mark: str | None = None
    weapon: str | None = None
    projects: bool = False  # an aura: its effects fall on others, not on its bearer

    @property
    def power(self) -> Power:
        return self.spell or self.feature

    @property
    def title(self) -> Text:
        return title(self.id, self.power.name)
