"""`arbitro rules`."""

import textwrap

from arbitro.cli.output import fail, print_json
from arbitro.engine.errors import InputError
from arbitro.engine.ruleset import find_ruleset
from arbitro.message import _
from arbitro.text.voice import Language, Voice


def print_rulebook(name: str, as_json: bool, language: Language) -> int:
    try:
        ruleset = find_ruleset(name)
    except InputError as error:
        return fail(error.message, Voice(language), as_json)
    say = Voice(language, ruleset.folder).say
    rules = ruleset.rulebook(ruleset.options_type())
    if as_json:
        texts = (
            {"title": say(rule.title), "text": say(rule.text), "ruling": say(rule.ruling) or None} for rule in rules
        )
        print_json([{"id": rule.id} | text for rule, text in zip(rules, texts, strict=True)])
        return 0
    for rule in rules:
        print(f"{say(rule.title)} ({rule.id})")
        for paragraph in (rule.text, rule.ruling and _("Ruling: {text}", text=rule.ruling)):
            if paragraph:
                print(textwrap.fill(say(paragraph), 100, initial_indent="  ", subsequent_indent="  "))
        print()
    return 0
