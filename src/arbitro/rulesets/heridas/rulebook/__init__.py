"""Every rule in words. A text names an option in braces, and gets this table's value for it."""

from msgspec.structs import asdict

from arbitro.engine.ruleset import RuleText, with_values
from arbitro.message import Items, Value, _
from arbitro.rulesets.heridas.model.options import Options
from arbitro.rulesets.heridas.phrases import WORDS, Say
from arbitro.rulesets.heridas.rulebook import adventure, combat, conditions, harm, magic, rolls

_RULES = (*rolls.RULES, *adventure.RULES, *harm.RULES, *combat.RULES, *magic.RULES, *conditions.RULES)


def rulebook(options: Options) -> list[RuleText]:
    values = _values(options)
    return with_values(_RULES, values)


def _values(options: Options) -> dict[str, Value]:
    values: dict[str, Value] = {str(pace): km for pace, km in options.pace_km.items()}
    for key, value in asdict(options).items():
        if isinstance(value, bool):
            values[key] = Say.yes() if value else Say.no()
        elif isinstance(value, int | str):
            values[key] = WORDS[value] if isinstance(value, str) else value
    terrains = (
        _(
            "{name} (× {factor}; {forage}; [{guide}|—]; {camp}%)",
            name=row.name or WORDS.get(key) or key,
            factor=row.factor,
            forage=row.forage_dc,
            guide=row.guide_dc,
            camp=row.camp_percent,
        )
        for key, row in options.terrain.items()
    )
    return values | {"terrain": Items(tuple(terrains), "comma")}
