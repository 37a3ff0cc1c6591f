"""Every rule of every ruleset has its words in both languages, and a test."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from arbitro.engine.reading.convert import convert
from arbitro.engine.ruleset import find_ruleset, library_of, ruleset_ids
from arbitro.text.voice import Voice
from tests.conformance.test_cases import CASES

pytestmark = pytest.mark.parametrize("name", ruleset_ids())


def declared_ids(name):
    """The ids in the ruleset's `Rule` class, wherever in its folder that is."""
    (path,) = find_ruleset(name).folder.rglob("rule_ids.py")
    module = ".".join(path.with_suffix("").parts[path.parts.index("rulesets") :])
    return {value for key, value in vars(import_module(f"arbitro.{module}").Rule).items() if key.isupper()}


def test_every_rule_has_its_own_text_in_each_language(name):
    ruleset = find_ruleset(name)
    rules = ruleset.rulebook(ruleset.options_type())
    assert sorted(rule.id for rule in rules) == sorted(declared_ids(name))
    spanish, english = Voice("es", ruleset.folder).say, Voice("en", ruleset.folder).say
    for rule in rules:
        for text in (rule.text, *filter(None, [rule.ruling])):
            assert "" != spanish(text) != english(text) != "", rule.id
            assert not re.search(r"[{}]", spanish(text) + english(text)), rule.id


def test_every_rule_has_a_test(name):
    """A conformance case names it among its `rules`, or a test of the ruleset asserts that it is cited."""
    in_cases = {f"{name}.{rule}" for suite, case in CASES if suite["ruleset"] == name for rule in case["rules"]}
    sources = "".join(path.read_text("utf-8") for path in (Path(__file__).parent / name).glob("test_*.py"))
    in_tests = set(re.findall(rf'assert .*"({name}\.[a-z0-9-]+)"', sources))
    assert declared_ids(name) - in_cases - in_tests == set()


def test_all_content_reads(name):

    ruleset = find_ruleset(name)
    for shelf in ruleset.shelves():
        for key, data in shelf.entries.items():
            entry = convert(data, shelf.type, library_of(ruleset))
            for language in ("es", "en"):
                say = Voice(language, ruleset.folder).say
                assert say(entry.name), key
                assert "{" not in say(shelf.summary(entry)), key
