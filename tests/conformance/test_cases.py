"""The conformance cases, whose expected values are model-labelled, played as scenario files."""

import json
from pathlib import Path

import pytest
import yaml

from arbitro.cli import app

SUITES = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(Path(__file__).parent.glob("cases/*.yaml"))]
CASES = [(suite, case) for suite in SUITES for case in suite["cases"]]


def scenario_of(suite, case):
    creatures = {}
    for name, changes in case.get("creatures", {}).items():
        changes = dict(changes or {})
        creatures[name] = suite["cast"].get(changes.pop("like", name), {}) | changes
    steps = [{key: value for key, value in step.items() if key != "expect"} for step in case["steps"]]
    return {"ruleset": suite["ruleset"], "options": case.get("options", {}), "creatures": creatures, "steps": steps}


def look_up(step, path):
    keys, state = path.split("."), step["state"]
    value = step if keys[0] == "result" else state["creatures"] if keys[0] in state["creatures"] else state
    for key in keys:
        value = value[key]
    return value


def assert_matches(got, want, path):
    if isinstance(want, dict) and want and want.keys() <= {"has", "lacks", "same"}:
        assert set(want.get("has", [])) <= set(got), path
        assert not set(want.get("lacks", [])) & set(got), path
        assert sorted(want.get("same", got)) == sorted(got), path
    else:
        assert got == (want if isinstance(want, dict) else pytest.approx(want, abs=0.01)), path


@pytest.mark.parametrize(("suite", "case"), CASES, ids=[f"{suite['ruleset']}: {case['name']}" for suite, case in CASES])
def test_case(suite, case, tmp_path, capsys):
    file = tmp_path / "case.yaml"
    file.write_text(yaml.safe_dump(scenario_of(suite, case), sort_keys=False), "utf-8")
    assert app(["run", "--json", str(file)], result_action="return_value") == 0
    before, cited = None, set()
    for spec, step in zip(case["steps"], json.loads(capsys.readouterr().out)["steps"], strict=True):
        expected = dict(spec.get("expect", {}))
        if expected.pop("refused", False):
            assert step["refused"]
            assert before in (None, step["state"])
            cited.add(step["refused"]["rule"])
        else:
            assert (step["refused"], step["rolled"], step["unused"]) == (None, {}, {})
        for path, want in expected.items():
            assert_matches(look_up(step, path), want, path)
        before = step["state"]
        cited.update(step["rules"])
    assert cited & {f"{suite['ruleset']}.{rule}" for rule in case["rules"]}
