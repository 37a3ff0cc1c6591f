"""What a creature can declare for its turn."""

from typing import TypeAlias

from msgspec import field

from arbitro.engine.actions import Move, Rolling, Targets
from arbitro.engine.commands import Action
from arbitro.engine.errors import InputError
from arbitro.engine.keys import Count, CreatureId, Dice, Id, Prose
from arbitro.message import _
from arbitro.rulesets.bribon.model.gear import Weapon
from arbitro.rulesets.bribon.model.terms import USUAL_DC, Ability, ConditionName, ManoeuvreKind


class Attack(Rolling, frozen=True, kw_only=True):
    """`improvised` describes an odd weapon that is on no sheet."""

    target: CreatureId
    weapon: Id | None = field(default=None, name="with")
    improvised: Weapon | None = None
    manoeuvre: ManoeuvreKind | None = None
    otherwise: Targets = ()
    finish: bool = False


class Manoeuvre(Rolling, frozen=True, kw_only=True):
    kind: ManoeuvreKind
    target: CreatureId
    ability: Ability = "str"
    against: Ability = "str"
    otherwise: Targets = ()


class Escape(Rolling, frozen=True, kw_only=True):
    ability: Ability = "str"
    against: Ability = "str"


class Dash(Action, frozen=True):
    pass


class Stand(Action, frozen=True):
    pass


class Rearm(Action, frozen=True, kw_only=True):
    """Picks up what was dropped, or changes to the weapon named."""

    weapon: Id | None = field(default=None, name="with")


class Cast(Rolling, frozen=True, kw_only=True):
    spell: Id
    targets: Targets = ()


class Use(Action, frozen=True, kw_only=True):
    item: Id
    target: CreatureId | None = None


class Aid(Action, frozen=True, kw_only=True):
    target: CreatureId


class Flee(Action, frozen=True):
    pass


class Improvise(Rolling, frozen=True, kw_only=True):
    """Anything else. With an `ability` it is a save, or with `against` too, an opposed roll for each target."""

    text: Prose
    ability: Ability | None = None
    dc: int = USUAL_DC
    against: Ability | None = None
    targets: Targets = ()
    damage: Dice = ""
    heal: Dice = ""
    add: ConditionName | None = None
    remove: ConditionName | None = None
    minutes: Count | None = None
    free: bool = False

    def check(self) -> None:
        if self.against and not (self.ability and self.targets):
            raise InputError(_("an opposed roll needs an ability and a target."), ("against",))


AnyAction: TypeAlias = Move | Attack | Manoeuvre | Escape | Dash | Stand | Rearm | Cast | Use | Aid | Flee | Improvise
