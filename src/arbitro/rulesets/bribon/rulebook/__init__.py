"""Every rule in words. A text names an option in braces, and gets this table's value for it."""

from msgspec.structs import asdict

from arbitro.engine.ruleset import RuleText, with_values
from arbitro.message import Items, Value, _
from arbitro.rulesets.bribon import content
from arbitro.rulesets.bribon.model.options import Options
from arbitro.rulesets.bribon.rulebook import adventure, combat


def rulebook(options: Options) -> list[RuleText]:
    values: dict[str, Value] = {
        key: (_("yes") if value else _("no")) if isinstance(value, bool) else value
        for key, value in asdict(options).items()
    }
    talents = (_("{name}: {text}", name=talent.name, text=talent.text) for talent in content.talents().values())
    values["talents"] = Items(tuple(talents), "space")
    rules = (*adventure.ROLLS, *combat.RULES, *adventure.RULES)
    return with_values(rules, values)
