"""Every rule in words. A text names an option in braces, and gets this table's value for it."""

from arbitro.engine.form_parts import titled
from arbitro.engine.ruleset import RuleText, with_values
from arbitro.message import Items, Value, _
from arbitro.rulesets.kosmos import content
from arbitro.rulesets.kosmos.model.options import Options
from arbitro.rulesets.kosmos.rulebook import adventure, combat


def rulebook(options: Options) -> list[RuleText]:
    values: dict[str, Value] = {
        "move_m": options.move_m,
        "max_armor": _("none") if options.max_armor is None else options.max_armor,
        "burst": Items(options.burst, "and"),
        "untended_minutes": options.untended_minutes,
        "short_rest_minutes": options.short_rest_minutes,
        "save_at_zero_hp": _("yes") if options.save_at_zero_hp else _("no"),
        "backgrounds": Items(tuple(name for _key, name in titled(content.backgrounds())), "and"),
    }
    rules = (*adventure.ROLLS, *combat.RULES, *adventure.RULES)
    return with_values(rules, values)
