import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from arbitro import InputError, read_scenario

FILE = "ruleset: heridas\ncreatures:\n  ana: {name: Añá, hp: 9, speed: 7.5, pc: true}\n"


def creature(line):
    return read_scenario(f"ruleset: heridas\ncreatures:\n  {line}").creatures


@pytest.mark.parametrize(
    "source",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("cp1252"),
        FILE.encode("utf-16"),
        FILE.encode("utf-16-le"),
        FILE.replace("\n", "\r\n"),
        FILE.replace(" ", "\xa0"),
        f"```yaml\n{FILE}```\n",
        json.dumps(yaml.safe_load(FILE.replace("Añá", "X"))).replace("X", "\\u001b[32mAñá\\u001b[0m"),
        FILE.replace("7.5", "'7,5'").replace("true", "Sí").replace("hp", "HP").replace("heridas", "Heridas"),
        json.dumps(
            {"ruleset": "heridas", "creatures": {"ana": {"name": "Añá", "hp": 9, "speed": 7.5, "pc": True}}},
            indent="\t",
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(source):
    assert read_scenario(source).creatures == read_scenario(FILE).creatures


def test_words_that_yaml_would_turn_into_other_things_stay_text():
    assert {key: sheet.name for key, sheet in creature("no: {name: on}\n  007: {name: 1e3}").items()} == {
        "no": "on",
        "007": "1e3",
    }


def test_aliases_merge_and_content_is_a_model():
    read = creature("a: &a {like: goblin, hp: 3}\n  b: {<<: *a, ac: 9}")
    assert (read["b"].hp, read["b"].ac, read["a"].ac, list(read["b"].weapons)) == (3, 9, 15, ["scimitar", "shortbow"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ana: {abilites: {}}", "Line 3, at creatures.ana.abilites: unknown key “abilites”. Did you mean “abilities”?"),
        ("ana: {abilities: {fue: 3}}", "at creatures.ana.abilities.fue: “fue” is not known here"),
        ("ana: {hp: mucho}", "at creatures.ana.hp: expected a number, not “mucho”"),
        ("ana: {hp: -1}", "the least is 0"),
        ("ana: {hp: 1.000}", "ambiguous"),
        ("ana: {at: '3,4'}", "ambiguous"),
        ("ana: {at: [1, 2, 3]}", "expected 2 values"),
        ("ana: {speed: .inf}", "expected a number"),
        ("ana: {weapons: {a: {type: fire}}}", "at creatures.ana.weapons.a.damage: this is required"),
        ("ana: {weapons: {a: {damage: 1d0}}}", "a die has from 1"),
        ("ana: {weapons: {a: {damage: 1/(1-1)}}}", "divisor came out as zero"),
        ("ana: {weapons: {a: {damage: 1, extra: {damage: ''}}}}", "extra.damage: this is required"),
        ("ana: {holding: [espada]}", "at creatures.ana.holding"),
        ("ana: {like: gobin}", "Did you mean “goblin”?"),
        ("ana: {}\n  ana: {}", "Line 4, at creatures: the key “ana” is repeated"),
        ("ana:\n\thp: 3", "Line 4: YAML is indented with spaces"),
        ("a.b: {}", "cannot be an id"),
        ("ana: {hp: 3", "not valid YAML"),
        ("ana: " + "[" * 50 + "]" * 50, "nested more than 40"),
        (
            "ana: {}\nsteps:\n  - {do: end_combat}\n  - {do: rund}",
            "Line 6, at steps[2].do: “rund” is not known here. Did you mean “round”?",
        ),
        (
            "a0: &a0 [x, x]\n" + "".join(f"  a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)),
            "the aliases repeat",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_the_place_and_the_cause(line, message):
    with pytest.raises(InputError) as caught:
        creature(line)
    assert message in str(caught.value)


KEYS = st.sampled_from(
    ["hp", "at", "like", "name", "weapons", "spells", "damage", "effects", "effect", "a", "es", "range", "time"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["orc", "1d6", "heal"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_sheet_is_read_or_refused_with_its_place(sheet):
    try:
        scenario = read_scenario(json.dumps({"ruleset": "heridas", "creatures": {"ana": sheet}}))
    except InputError as error:
        assert error.path[:2] == ("creatures", "ana")
    else:
        assert scenario.start().creatures["ana"].id == "ana"
