from tests.kosmos.cast import fight, game

SHOT = "{nuria: [{do: attack, target: robot}]}"
BURST = "{iker: [{do: attack, target: robot, auto: true}]}"


def ruled(question, value, target="", who="nuria", part=""):
    return f"[{{who: {who}, cause: {who}.1{part}, question: {question}, target: '{target}', value: {value}}}]"


def test_the_gm_overrules_the_damage_the_force_and_the_target():
    play = fight("{nuria, robot, pirata}")
    play.round(SHOT, "{nuria.damage: [3]}", ruled("damage", 10, "robot"))
    assert play["robot"]["hp"] == 30
    play.round(SHOT, "{nuria.damage: [12]}", ruled("force", "enhanced"))
    assert play["robot"]["hp"] == 20
    play.round(SHOT, "{nuria.damage: [2]}", ruled("target", "pirata"))
    assert (play["robot"]["hp"], play["pirata"]["hp"]) == (20, 1)


def test_an_overruled_miss_carries_the_burst_on():
    play = fight("{iker, robot}")
    play.round(BURST, "{iker.auto: [19, 16], iker.damage: [7]}", ruled("hit", "true", who="iker", part="/shot1"))
    assert play["robot"]["hp"] == 35


def test_a_burst_is_told_shot_by_shot_and_keeps_the_monsters_numbers_from_the_public():
    play = fight("{iker, robot}")
    play.round(BURST, "{iker.auto: [9, 20], iker.damage: [7], iker.jam: [3]}")
    assert play.log(public=True).splitlines()[1:] == [
        "Iker opens automatic fire on Robot with assault rifle.",
        "Shot 1: 9, needing 18 or less. Hit. Damage rolled against Robot: 7. It loses HP.",
        "Shot 2: 20, needing 15 or less. Miss. Out of ammunition. The weapon jams (turns: 3).",
    ]
    assert "7 − 2 (Armour 2) = 5. It loses HP: 40 → 35." in play.log()


def test_the_house_rules_change_a_burst_and_cap_armour():
    play = fight("{iker, robot}", "{burst: [12, 6], max_armor: 1}")
    play.round(BURST, "{iker.auto: [12, 6, 6, 7], iker.damage: [2, 2, 2]}")
    assert play["robot"]["hp"] == 37


def test_each_hit_has_its_own_save_until_one_fails_and_morale_waits_for_the_end():
    play = fight("{iker, robot: {hp: 1}}")
    play.round(BURST, "{iker.auto: [1, 1, 1, 4], iker.damage: [4, 4, 4], robot.critical: [13, 12]}")
    assert (play["robot"]["status"], play["robot"]["abilities"]["str"]) == ("critical", 9)


def test_out_of_a_fight_time_clears_a_jam_and_a_command_reloads():
    play = game("{iker: {weapons: {fusil: {damage: d8, loaded: false, jammed: 4}}}}")
    play.do("{do: wait, minutes: 1}")
    play.do("{do: reload, who: iker}")
    assert play["iker"]["weapons"]["fusil"] == {"loaded": True, "jammed": 0}
    assert play.refused("{do: reload, who: iker}").rule == "kosmos.autofire"


def test_a_fallen_target_gives_way_to_the_next():
    play = fight("{nuria, robot, pirata: {status: critical}}")
    play.round("{nuria: [{do: attack, target: pirata, otherwise: [robot]}]}", "{nuria.damage: [5]}")
    assert play["robot"]["hp"] == 37


def test_bare_hands_deal_a_d4():
    play = fight("{teo, pirata: {at: 1}}")
    assert "d4" in str(play.refused("{do: round, declare: {teo: [{do: attack, target: pirata, dice: {damage: 5}}]}}"))
    play.round("{teo: [{do: attack, target: pirata}]}", "{teo.damage: [2]}")
    assert play["pirata"]["hp"] == 1
    assert "kosmos.gear" in play.rules


def test_a_shield_adds_to_the_best_armour_except_around_a_bulky_weapon():
    play = fight("{nuria: {weapons: [knife, blaster_rifle], items: [light_armor, combat_armor, shield]}, robot}")
    assert play["nuria"]["armor"] == 3
    play.round("{nuria: [{do: attack, target: robot, with: blaster_rifle}]}", "{nuria.damage: [1]}")
    assert play["nuria"]["armor"] == 2
    play.round()
    assert play["nuria"]["armor"] == 3


def test_a_blast_tests_a_groups_morale_once_after_every_target():
    play = fight("{iker, pirata, pirata2, pirata3, pirata4}")
    play.round(
        "{iker: [{do: attack, with: grenade, targets: [pirata, pirata2, pirata3]}]}",
        "{iker.damage: [8, 8, 8], pirata4.morale: [8]}",
    )
    assert play["pirata4"]["conditions"] == ["routed"]


def test_the_dead_of_an_earlier_fight_are_not_this_ones_losses():
    play = fight("{nuria, pirata, pirata2, pirata3, pirata4}")
    play.do("{do: damage, target: pirata, amount: 9}")
    play.do("{do: end_combat}")
    play.do("{do: start_combat}")
    for target, morale in (("pirata2", []), ("pirata3", [8])):
        blow = f"{{do: improvise, text: roca, targets: [{target}], damage: 9}}"
        play.round(f"{{nuria: [{blow}]}}", f"{{pirata4.morale: {morale}}}")
    assert play["pirata4"]["conditions"] == ["routed"]


def test_a_group_answers_to_its_name_in_either_language_and_the_gm_can_test_it():
    play = fight("{nuria, pirata: {like: pirate}, pirata2: {group: pirates}, pirata3: {group: piratas}, robot}")
    assert play.do("{do: morale, who: pirata, dice: {pirata.morale: [8]}}") == {"success": False}
    assert [play[key]["conditions"] for key in ("pirata2", "pirata3", "robot")] == [["routed"], ["routed"], []]
    assert play.refused("{do: morale, who: nuria}").rule == "kosmos.morale"


def test_a_hidden_creature_stays_out_of_the_public_log():
    play = fight("{nuria, pirata: {hidden: true}, pirata2}")
    assert "Pirata," not in play.log(public=True)
    play.do("{do: damage, target: pirata, amount: 2}")
    assert play.log(public=True) == ""
