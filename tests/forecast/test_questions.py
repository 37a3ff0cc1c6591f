"""Each ruleset's exact odds, against sums done by hand and against every fall of the dice in real play."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest
import yaml

from arbitro import ArbitroError, ask, odds, read_command
from tests.play import Play

ANA = "ana: {pc: true, hp: 20, weapons: {espada: {to_hit: 5, damage: 1d8+3, type: slashing}}}"
ORC = "orco: {hp: 99, ac: 15, at: 2}"


def asked(play, command):
    answers = ask(play.ruleset, play.state, read_command(play.ruleset, yaml.safe_load(command)))
    return {finding.id: finding.value for finding in answers[-1].findings}


def declared(play, declare):
    return asked(play, f"{{do: round, declare: {declare}}}")


def test_death_saves_with_no_modifiers():
    found = asked(Play("heridas", f"{{{ANA}}}"), "{do: death_save, who: ana}")
    assert (found["stable"], found["dead"]) == (F("0.593126875"), F("0.406873125"))
    assert found["saves"].distribution[3] == F(11, 20) ** 3 + F(9, 20) ** 3


def test_death_saves_go_by_the_tally_and_the_house_rule():
    dying = "{ana: {pc: true, max_hp: 9, hp: 0, wp: 0, status: dying, death_saves: {successes: 2, failures: 1}}}"
    found = asked(Play("heridas", dying, "{death_save_naturals: true}"), "{do: death_save, who: ana}")
    assert found["dead"] == F(1, 20) + F(8, 20) * F(9, 20)
    assert found["ok"] == F(1, 20) + F(8, 20) * F(1, 20)


@pytest.mark.parametrize(
    ("ruleset", "sheet", "command", "chance"),
    [
        ("heridas", "abilities: {dex: 14}, skills: [stealth]", "do: check, skill: stealth, dc: 15", F(1, 2)),
        ("heridas", "conditions: [poisoned]", "do: check, ability: str, dc: 11", F(1, 4)),
        ("heridas", "conditions: [stunned]", "do: save, ability: dex, dc: 2", 0),
        ("bribon", "abilities: {str: 3}", "do: save, ability: str, advantage: true", 1 - F(11, 20) ** 2),
        ("kosmos", "abilities: {agi: 12}", "do: save, ability: agi, disadvantage: true", F(12, 20) ** 2),
    ],
)
def test_checks_and_saves(ruleset, sheet, command, chance):
    play = Play(ruleset, f"{{ana: {{pc: true, hp: 5, {sheet}}}}}")
    assert asked(play, f"{{{command}, who: ana}}")["success"] == chance


def test_an_attack_agrees_with_every_fall_of_the_dice_in_real_play():
    axe = "{hacha: {to_hit: 5, damage: 1d3+2, type: slashing, traits: [high_crit]}}"
    ana = f"ana: {{pc: true, hp: 20, weapons: {axe}, features: [improved_critical]}}"
    play = Play("heridas", f"{{{ana}, orco: {{hp: 99, ac: 15, at: 2, resistant: [slashing]}}}}")
    play.do("{do: start_combat, initiative: {ana: 2, orco: 1}}")
    harm = Counter()
    for d20, *faces in product(range(1, 21), *[range(1, 4)] * 3):
        attack = {"do": "attack", "target": "orco", "dice": {"attack": [d20], "damage": faces}}
        harm[99 - play.preview({"do": "round", "declare": {"ana": [attack]}}).state.creatures["orco"].hp] += 1
    found = declared(play, "{ana: [{do: attack, target: orco}]}")
    assert found["damage"].distribution == {value: F(count, 540) for value, count in harm.items()}
    assert (found["hit"], found["critical"]) == (F(11, 20), F(2, 20))


@pytest.mark.parametrize(
    ("flanking", "hit"), [("advantage", 1 - F(9, 20) ** 2), ("plus_two", F(13, 20)), ("none", F(11, 20))]
)
def test_an_attack_counts_the_moves_and_declarations_of_the_round(flanking, hit):
    beto = "beto: {pc: true, hp: 9, at: 10, weapons: [dagger]}"
    play = Play("heridas", f"{{{beto}, {ANA}, {ORC}}}", f"{{flanking: {flanking}}}")
    attack = "{do: attack, target: orco}"
    assert declared(play, f"{{beto: [{{do: move, toward: orco}}, {attack}], ana: [{attack}]}}")["hit"] == hit


def test_spells_and_contests():
    spells = "{rayo: {range: 9, save: dex, dc: 16, half: true, damage: 1d2*2}, cura: {heal: 1d4}}"
    play = Play("heridas", f"{{ana: {{pc: true, hp: 9, spells: {spells}}}, {ORC}}}")
    found = declared(play, "{ana: [{do: cast, spell: rayo, targets: [orco]}]}")
    assert found["success"] == F(1, 4)
    assert found["damage"].distribution == {1: F(1, 8), 2: F(1, 2), 4: F(3, 8)}
    assert declared(play, "{ana: [{do: cast, spell: cura, targets: [ana]}]}")["healing"].mean == F(5, 2)
    assert declared(play, "{ana: [{do: trip, target: orco}]}")["success"] == odds("d20").beats(odds("d20"))


@pytest.mark.parametrize("players_roll", ["false", "true"])
def test_a_bribon_attack_has_the_same_odds_whoever_rolls(players_roll):
    cast = "{ana: {pc: true, hp: 30}, lobo: {hit_dice: 2, at: 1, weapons: {fauces: {damage: 1d6}}}}"
    found = declared(Play("bribon", cast, f"{{players_roll: {players_roll}}}"), "{lobo: [{do: attack, target: ana}]}")
    assert (found["hit"], found["critical"], found["damage"].mean) == (F(11, 20), F(1, 20), F(12, 20) * F(7, 2))


def test_the_life_of_a_usage_die():
    play = Play("bribon", "{ana: {pc: true, hp: 5, items: {aceite: {usage: d8}}}}")
    uses = asked(play, "{do: use, who: ana, item: aceite}")["uses"]
    assert uses.mean == 4 + 3 + 2
    assert min(uses.distribution.items()) == (3, F(2, 8) * F(2, 6) * F(2, 4))
    assert 0 < uses.left_out < 1e-5


def test_kosmos_attacks_and_bursts():
    ana = "ana: {pc: true, weapons: {fusil: {damage: d6, ranged: true, traits: [auto]}}}"
    play = Play("kosmos", f"{{{ana}, dron: {{hp: 3, armor: 1, at: 9}}}}")
    single = declared(play, "{ana: [{do: attack, target: dron}]}")
    assert (single["damage"].mean, single["fells"]) == (F(5, 2), F(1, 6) * (F(11, 20) + F(12, 20)))
    burst = declared(play, "{ana: [{do: attack, target: dron, auto: true}]}")
    one, two, three = F(18, 20), F(18, 20) * F(15, 20), F(18, 20) * F(15, 20) * F(10, 20)
    assert burst["hits"].mean == one + two + three * F(20, 17)
    assert [burst["hits"].distribution[hits] for hits in (0, 2, 4)] == [1 - one, two - three, three * F(3 * 17, 400)]
    assert burst["jams"] == (1 + burst["hits"].mean) / 20


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("{do: wait, hours: 1}", "no odds"),
        ("{do: remove, who: ana}", "no odds"),
        ("{do: check, who: nadie, ability: str}", "no creature called"),
        ("{do: death_save, who: orco}", "not dying"),
        ("{do: round, declare: {ana: [{do: attack, target: lejos}]}}", "30 m"),
    ],
)
def test_what_has_no_odds_is_refused(command, why):
    with pytest.raises(ArbitroError, match=why):
        asked(Play("heridas", f"{{{ANA}, {ORC}, lejos: {{at: 30}}}}"), command)
