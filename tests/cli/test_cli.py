import json
import os
import subprocess
import sys

import pytest

FIGHT = """
ruleset: heridas
creatures:
  ana: {pc: true, level: 3, abilities: {str: 16}, hp: 28, weapons: {espada: {damage: 1d8, type: slashing}}}
  orco: {hp: 15, ac: 13, at: 2}
steps:
  - {do: round}
  - {do: start_combat, initiative: {ana: 17, orco: 9}}
  - {do: round, declare: {ana: [{do: attack, target: orco}]}, dice: {ana.attack: [14, 3], ana.damage: [6]}}
"""


@pytest.fixture
def fight(tmp_path):
    (tmp_path / "fight.yaml").write_text(FIGHT)
    return tmp_path / "fight.yaml"


def test_roll(arbitro):
    assert arbitro("roll", "4d6kh3", "+", "-1", "--faces", "3,5,1,6") == (0, "4d6kh3 + -1 = 13   4d6kh3: 3 5 (1) 6\n")
    assert json.loads(arbitro("roll", "2d6", "--faces", "3,5", "--json")[1])["total"] == 8
    assert arbitro("roll", "9d20", "--seed", "7") == arbitro("roll", "9d20", "--seed", "7")


def test_a_bad_roll_fails_in_the_language_asked_for(arbitro):
    assert arbitro("roll", "1d6", "--faces", "7") == (1, "Un d6 no tiene la cara 7.\n")
    assert arbitro("roll", "1d6", "--faces", "7", "--json", "--lang", "en") == (1, '{"error": "A d6 has no face 7."}\n')


def test_run_prints_the_log_and_goes_on_after_a_refusal(arbitro, fight):
    status, log = arbitro("run", fight)
    assert status == 0
    assert log.startswith("Se rechaza el paso 1 (round): No hay ningún combate en curso.")
    attack = "Ana ataca a Orco con espada: 14 + 3 (FUE) + 2 (competencia) = 19 contra CA 13."
    assert f"{attack} Impacta: 6 + 3 = 9 cortante. Orco 15 → 6 Pg.\n" in log
    assert "Dados sin usar: ana.attack [3]." in log
    assert "Hit: 6 + 3 = 9 slashing. Orco 15 → 6 HP." in arbitro("run", fight, "--lang", "en")[1]


def test_run_gives_a_line_for_each_file_and_fails_if_one_is_unreadable(arbitro, fight):
    status, output = arbitro("run", "--json", fight.with_name("missing.yaml"), fight)
    missing, played = map(json.loads, output.splitlines())
    assert (status, missing["error"].endswith("missing.yaml: Ese archivo no existe.")) == (1, True)
    assert played["steps"][2]["unused"] == {"ana.attack": [3]}


def test_a_terminal_without_accents_still_gets_the_log(fight):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-m", "arbitro", "run", fight], env=ascii_only, capture_output=True, check=True
    )
    assert b"Orco 15 ? 6 Pg." in done.stdout


def test_rules(arbitro):
    rules = {rule["id"]: rule for rule in json.loads(arbitro("rules", "heridas", "--json", "--lang", "en")[1])}
    assert "rolled twice" in rules["heridas.critical"]["text"]
    assert ("DC 15" in rules["heridas.first-aid"]["ruling"], rules["heridas.dash"]["ruling"]) == (True, None)
    assert "¿Querías decir «heridas»?" in arbitro("rules", "herida")[1]
