"""The docs' examples are run, and their links followed."""

import json
import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"


def blocks(language):
    return [
        block
        for path in sorted(DOCS.glob("*.md"))
        for block in re.findall(rf"```{language}\n(.*?)```", path.read_text("utf-8"), re.DOTALL)
    ]


def test_the_scenarios_in_the_docs_play(arbitro, tmp_path):
    scenarios = [block for block in blocks("yaml") if block.startswith("ruleset:")]
    assert scenarios
    for scenario in scenarios:
        (tmp_path / "doc.yaml").write_text(scenario, "utf-8")
        steps = json.loads(arbitro("run", "--json", tmp_path / "doc.yaml")[1])["steps"]
        assert [(step["refused"], step["stale"]) for step in steps] == [(None, [])] * len(steps)


def test_the_library_example_in_the_docs_prints_what_it_says(capsys):
    (example,) = [block for block in blocks("python") if "import arbitro" in block]
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# → (.*)", example)


def test_the_commands_in_the_docs_print_what_they_show(arbitro, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = [example for block in blocks("console") for example in block.split("$ arbitro ")[1:]]
    assert examples
    for example in examples:
        command, _newline, shown = example.partition("\n")
        status, printed = arbitro(*shlex.split(command))
        assert status == 0 and printed.startswith(shown), command


def test_the_creatures_in_the_docs_are_read_whole(arbitro, tmp_path):
    examples = re.findall(r"```text\n(.*?)```", (DOCS / "importing.md").read_text("utf-8"), re.DOTALL)
    for ruleset, example, hp in zip(("bribon", "kosmos", "heridas"), examples, (12, 6, 20), strict=True):
        (tmp_path / "doc.txt").write_text(example, "utf-8")
        read = json.loads(arbitro("read", "creatures", "--ruleset", ruleset, "--json", tmp_path / "doc.txt")[1])
        assert [(creature["hp"], bool(creature["weapons"])) for creature in read["creatures"].values()] == [(hp, True)]


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("README*.md"), *DOCS.rglob("*.md")]:
        for name, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if heading:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], (page, heading)
