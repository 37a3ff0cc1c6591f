"""What a creature can declare in a round."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field

from arbitro.engine.actions import Move, Rolling, Targets
from arbitro.engine.commands import Action
from arbitro.engine.errors import InputError
from arbitro.engine.keys import CreatureId, Dice, Title
from arbitro.message import _
from arbitro.rulesets.kosmos.model.terms import Ability, Condition

Words: TypeAlias = Annotated[str, Meta(max_length=500)]

__all__ = ["After", "AnyAction", "Attack", "Flee", "Improvise", "Move", "Reload", "Tend", "Words"]


class After(Action, frozen=True, kw_only=True):
    """Free: a PC takes its turn right after another's."""

    who: CreatureId


class Attack(Rolling, frozen=True, kw_only=True):
    """Advantage and disadvantage bear on the d20s of a burst, since no other attack rolls one."""

    target: CreatureId | None = None
    targets: Targets = ()
    weapon: str = field(default="", name="with")
    otherwise: Targets = ()
    finish: bool = False
    impaired: bool = False
    enhanced: bool = False
    auto: bool = False
    doubt: bool = False

    def check(self) -> None:
        if not self.aimed_at:
            raise InputError(_("this is required."), ("target",))

    @property
    def aimed_at(self) -> list[str]:
        return [key for key in dict.fromkeys((self.target, *self.targets)) if key]


class Reload(Action, frozen=True, kw_only=True):
    weapon: str = field(default="", name="with")


class Tend(Action, frozen=True, kw_only=True):
    target: CreatureId


class Flee(Rolling, frozen=True, kw_only=True):
    to: Title = ""
    background: bool = False


class Improvise(Rolling, frozen=True, kw_only=True):
    """Anything else. The effects fall on `targets`, or with none on the actor.

    With a `save`, either each target saves to avoid them, or the actor saves to bring them about.
    """

    text: Words
    targets: Targets = ()
    free: bool = False
    save: Ability | None = None
    saver: Literal["targets", "actor"] = "targets"
    background: bool = False
    damage: Dice | None = None
    heal: Dice | None = None
    ability: Ability | None = None
    armor: bool = False
    add: Condition | None = None
    remove: Condition | None = None


AnyAction: TypeAlias = After | Attack | Flee | Improvise | Move | Reload | Tend
