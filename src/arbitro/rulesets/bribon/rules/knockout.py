"""The KO table."""

from arbitro.engine.errors import Impossible
from arbitro.engine.rolls import roll_amount
from arbitro.rulesets.bribon.model import commands as c
from arbitro.rulesets.bribon.model.game import Step
from arbitro.rulesets.bribon.model.rule_ids import Rule
from arbitro.rulesets.bribon.model.sheet import Creature
from arbitro.rulesets.bribon.model.terms import TURN_MINUTES, Ability
from arbitro.rulesets.bribon.phrases import WORDS, Ask, Cannot, Say
from arbitro.rulesets.bribon.rules.conditions import impose
from arbitro.rulesets.bribon.rules.harm import die, wake

_RESULTS = ("knocked_out", "dazed", "broken_bones", "disfigured", "maimed", "dead")


def awaits_ko(creature: Creature) -> bool:
    return creature.pc and creature.status == "unconscious" and not creature.ko_rolled


def roll_ko(step: Step, pc: Creature) -> None:
    if not awaits_ko(pc):
        raise Impossible(Rule.KO_TABLE, Cannot.no_ko(who=pc))
    roll = roll_amount(step, pc, "ko", "1d6", Rule.KO_TABLE)
    result, pc.ko_rolled = _RESULTS[roll.total - 1], True
    step.note(Rule.KO_TABLE, Say.ko, who=pc, roll=roll, result=WORDS[result])
    match result:
        case "knocked_out":
            return step.note(Rule.KO_TABLE, Say.stays_out)
        case "dead":
            return die(step, pc, Rule.KO_TABLE)
        case "dazed":
            impose(step, pc, "dazed", Rule.KO_TABLE, 3 * TURN_MINUTES)
        case "broken_bones":
            impose(step, pc, "broken_bones", Rule.KO_TABLE)
        case "disfigured":
            _weaken(step, pc, "cha", step.die(pc, "ko_loss", 4).face)
        case "maimed":
            _weaken(step, pc, _maimed_in(step, pc), 2)
    pc.hp = min(pc.max_hp, step.state.options.wake_hp)
    return wake(step, pc)


def _maimed_in(step: Step, pc: Creature) -> Ability:
    higher = "dex" if pc.abilities["dex"] > pc.abilities["str"] else "str"
    chosen = step.decide(Ask.maimed, pc.orders.maimed or higher, pc, {key: WORDS[key] for key in ("str", "dex")})
    return "dex" if chosen == "dex" else "str"


def _weaken(step: Step, pc: Creature, ability: Ability, points: int) -> None:
    before = pc.abilities[ability]
    pc.abilities = {**pc.abilities, ability: before - points}
    step.note(Rule.KO_TABLE, Say.ability_changes, ability=WORDS[ability], before=before, after=before - points)


def aid(step: Step, command: c.Aid) -> None:
    roll_ko(step, step.state.creatures[command.target])
