import pytest

from arbitro import Refusal, read_command
from arbitro.forecast.questions import ask
from tests.kosmos.cast import fight, game


@pytest.mark.parametrize(
    ("waits", "order"),
    [
        ({"nuria": "iker"}, ["iker", "nuria", "teo"]),
        ({"teo": "nuria"}, ["nuria", "teo", "iker"]),
        ({"nuria": "iker", "iker": "teo"}, ["teo", "iker", "nuria"]),
        ({"nuria": "iker", "iker": "nuria"}, ["nuria", "iker", "teo"]),
        ({"nuria": "teo", "iker": "teo", "teo": "iker"}, ["iker", "teo", "nuria"]),
    ],
)
def test_a_pc_can_act_after_another(waits, order):
    play = fight("{robot, nuria, iker, teo}")
    declare = {key: [{"do": "after", "who": other}] for key, other in waits.items()}
    assert play.do({"do": "round", "declare": declare})["order"] == [*order, "robot"]
    assert play.round()["order"] == ["nuria", "iker", "teo", "robot"]


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ("order: [robot]", "turns"),
        ("order: [iker, iker]", "turns"),
        ("declare: {nuria: [{do: after, who: nuria}]}", "turns"),
        ("declare: {robot: [{do: after, who: nuria}]}", "turns"),
        ("declare: {nuria: [{do: attack, target: robot, auto: true}]}", "autofire"),
        ("declare: {nuria: [{do: attack, targets: [robot, iker]}]}", "blast"),
        ("declare: {nuria: [{do: attack, target: robot, with: sable}]}", "attack"),
        ("declare: {nuria: [{do: attack, target: nuria}]}", "attack"),
        ("declare: {nuria: [{do: tend, target: nuria}]}", "critical"),
        ("declare: {nuria: [{do: improvise, text: grita}, {do: reload}]}", "actions"),
    ],
)
def test_what_is_wrong_however_the_round_goes_is_refused(keys, rule):
    assert fight("{nuria, iker, robot}").refused(f"{{do: round, {keys}}}").rule == f"kosmos.{rule}"


def test_a_move_is_split_around_the_action_and_follows_the_house_rule():
    play = fight("{nuria, robot: {at: 30}}", "{move_m: 9}")
    play.round("{nuria: [{do: move, to: 5}, {do: attack, target: robot}, {do: move, to: -9}]}", "{nuria.damage: [4]}")
    assert (play["nuria"]["at"], play["robot"]["hp"]) == ([1, 0], 38)


def test_a_tripped_foe_is_vulnerable_and_spends_its_move_getting_up():
    play = fight("{teo, nuria, robot: {at: 1}}")
    play.round(
        """{teo: [{do: improvise, text: zancadilla, targets: [robot], save: str, add: prone}],
            nuria: [{do: attack, target: robot, with: knife}], robot: [{do: move, away: teo}]}""",
        "{robot.save: [15], nuria.damage: [12]}",
    )
    assert (play["robot"]["hp"], play["robot"]["at"], play["robot"]["conditions"]) == (30, [1, 0], [])


def test_the_held_stay_put_until_their_own_save_frees_them():
    play = fight("{nuria: {conditions: [held]}, robot}")
    turn = "{nuria: [{do: improvise, text: tira, save: str, saver: actor, remove: held}, {do: move, to: 3}]}"
    play.round(turn, "{nuria.save: [13]}")
    assert (play["nuria"]["conditions"], play["nuria"]["at"]) == (["held"], [0, 0])
    play.round(turn, "{nuria.save: [12]}")
    assert (play["nuria"]["conditions"], play["nuria"]["at"]) == ([], [3, 0])


def test_an_improvised_effect_falls_on_those_who_fail_the_save():
    play = fight("{nuria, iker, robot}")
    play.round(
        "{robot: [{do: improvise, text: grito, targets: [nuria, iker], save: men, damage: d6, ability: men}]}",
        "{nuria.save: [14], iker.save: [11], robot.damage: [4]}",
    )
    assert (play["nuria"]["abilities"]["men"], play["iker"]["abilities"]["men"]) == (14, 6)


def test_the_gm_can_make_a_blind_creature_save_for_a_simple_thing():
    play = fight("{nuria: {conditions: [blinded]}, robot}")
    ruling = "[{who: nuria, cause: nuria.1, question: groping, value: true}]"
    play.round("{nuria: [{do: move, to: 3}]}", "{nuria.save: [10]}", ruling)
    assert play["nuria"]["at"] == [0, 0]
    play.round("{nuria: [{do: move, to: 3}]}")
    assert play["nuria"]["at"] == [3, 0]


def test_tending_needs_to_be_adjacent():
    play = fight("{nuria, iker: {at: 8, hp: 0, max_hp: 4, status: critical}, robot: {at: 30}}")
    play.round("{nuria: [{do: tend, target: iker}]}")
    assert not play["iker"]["tended"]
    play.round("{nuria: [{do: move, toward: iker}, {do: tend, target: iker}]}")
    assert (play["iker"]["tended"], play["iker"]["minutes_left"]) == (True, None)


def test_a_fight_is_joined_half_way():
    play = game("{nuria, iker, robot}")
    play.do(
        """{do: start_combat, round: 4, standing: {nuria: {hp: 0, str: 6, status: critical, minutes_left: 1},
            iker: {at: 3, empty: [assault_rifle], jammed: {assault_rifle: 2}}}}"""
    )
    assert (play["nuria"]["abilities"]["str"], play["nuria"]["max_abilities"]["str"]) == (6, 12)
    assert play["iker"]["weapons"]["assault_rifle"] == {"loaded": False, "jammed": 2}
    for _round in range(5):
        play.round()
    assert play["nuria"]["status"] == "critical"
    play.round()
    assert (play["nuria"]["status"], play.state.fight.round) == ("dead", 10)


def test_those_who_fled_are_back_when_the_fight_ends():
    play = fight("{nuria, robot}")
    play.round("{nuria: [{do: flee, to: la nave}], robot: [{do: attack, target: nuria}]}", "{nuria.save: [2]}")
    assert play["nuria"]["hp"] == 5
    assert play.refused("{do: short_rest}").rule == "kosmos.short-rest"
    play.do("{do: end_combat}")
    assert play["nuria"]["conditions"] == []


def test_the_odds_of_a_round_allow_for_the_move_spent_getting_up():
    play = fight("{nuria: {conditions: [prone]}, pirata}")
    charge = [{"do": "move", "toward": "pirata"}, {"do": "attack", "target": "pirata", "with": "knife"}]
    with pytest.raises(Refusal) as refused:
        ask(play.ruleset, play.state, read_command(play.ruleset, {"do": "round", "declare": {"nuria": charge}}))
    assert refused.value.message.args["metres"] == 10
