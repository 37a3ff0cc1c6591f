"""Magic outside a fight: preparing spells, and casting or using at leisure."""

from msgspec.structs import replace

from arbitro.engine.errors import Refusal, nearest
from arbitro.engine.keys import title
from arbitro.message import value_of
from arbitro.rulesets.heridas.model import actions, commands
from arbitro.rulesets.heridas.model.game import Step
from arbitro.rulesets.heridas.model.rule_ids import Rule
from arbitro.rulesets.heridas.phrases import Cannot, Say
from arbitro.rulesets.heridas.rules.casting import invocation, invoke
from arbitro.rulesets.heridas.rules.characters import most_prepared
from arbitro.rulesets.heridas.rules.clock import duration, pass_time
from arbitro.rulesets.heridas.rules.interventions import able
from arbitro.rulesets.heridas.rules.objects import apply_oil, oil_of
from arbitro.rulesets.heridas.rules.turn import Turn

RITUAL_MINUTES = 10
_SHARED_KEYS = ("targets", "slot", "points", "finish", "to", "advantage", "disadvantage")


def cast_or_use(step: Step, command: commands.Cast | commands.Use) -> None:
    step.state.require_peace(Rule.CASTING)
    user, shared = able(step, command.who), {key: getattr(command, key) for key in _SHARED_KEYS}
    action: actions.Cast | actions.Use
    if isinstance(command, commands.Cast):
        action = actions.Cast(spell=command.spell, ritual=command.ritual, **shared)
    elif command.item and command.item in user.items and user.items[command.item].oil:
        apply_oil(step, oil_of(user, command.item, command.weapon))
        return
    else:
        action = actions.Use(feature=command.feature, item=command.item, **shared)
    use = invocation(user, action)
    minutes = (use.power.time if isinstance(use.power.time, int) else 0) + RITUAL_MINUTES * use.free
    if minutes:
        step.note(Rule.RITUAL if use.free else Rule.CASTING, Say.takes_time, power=use.name, time=duration(minutes))
        pass_time(step, minutes)
    invoke(Turn(step, able(step, command.who)), use, action, command.nearby)


def prepare(step: Step, command: commands.Prepare) -> None:
    """Cantrips are always ready, and don't count."""
    step.state.require_peace(Rule.PREPARED)
    caster = step.state.creatures[command.who]
    for key in command.spells:
        if key not in caster.spells:
            raise Refusal(Rule.PREPARED, Cannot.lacks(who=caster, what=key, hint=nearest(key, caster.spells)))
    chosen = [key for key, spell in caster.spells.items() if spell.level and key in command.spells]
    if len(chosen) > (most := most_prepared(caster)):
        raise Refusal(Rule.PREPARED, Cannot.prepares_at_most(who=caster, most=most))
    caster.spells = {
        key: replace(spell, prepared=key in chosen or not spell.level) for key, spell in caster.spells.items()
    }
    names = value_of([title(key, caster.spells[key].name) for key in chosen])
    step.note(Rule.PREPARED, Say.prepares, who=caster, spells=caster.own(names))
