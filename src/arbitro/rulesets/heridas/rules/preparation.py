"""When a caster may change its spells without asking the GM."""

from arbitro.rulesets.heridas import content
from arbitro.rulesets.heridas.model.commands import Prepare
from arbitro.rulesets.heridas.model.game import Step
from arbitro.rulesets.heridas.model.sheet import Creature
from arbitro.rulesets.heridas.rules import magic
from arbitro.rulesets.heridas.rules.conditions import can_act


def may_prepare(caster: Creature) -> bool:
    """Once between long rests, as in the SRD, and never for those who know a fixed list."""
    roles = [content.classes()[name] for name in caster.classes]
    prepares = caster.casting.known is None and (not roles or any(r.casts_with and not r.known for r in roles))
    return prepares and can_act(caster) and not caster.has_prepared


def prepare(step: Step, command: Prepare) -> None:
    magic.prepare(step, command)
    step.state.creatures[command.who].has_prepared = True
