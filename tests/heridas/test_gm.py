from tests.play import Play


def fight():
    game = Play("heridas", "{ana: {pc: true, hp: 9}, orco: {hp: 9}, lobo: {hp: 9}}")
    game.do("{do: start_combat, initiative: {ana: 20, orco: 10, lobo: 5}}")
    return game


def test_a_free_text_action_is_the_gms_to_judge():
    game = fight()
    game.round(
        """{ana: [{do: improvise, text: salta, skill: athletics, dc: 15, dice: {check: [14]},
                   effects: [{effect: teleport, metres: 6}], to: 6}]}"""
    )
    assert "heridas.specific" in game.rules
    assert game["ana"]["at"] == [0, 0]


def test_a_newcomer_and_a_changed_initiative_move_nobody_else():
    game = fight()
    game.do("{do: add, creatures: {oso: {hp: 5}}, dice: {oso.initiative: [10]}}")
    game.do("{do: edit, who: lobo, set: {initiative: 15}}")
    game.do("{do: remove, who: ana}")
    assert game.round() == {"order": ["lobo", "orco", "oso"]}


def test_an_edited_sheet_draws_its_consequences():
    game = fight()
    for change, status in (("{wp: 0}", "dying"), ("{wp: 2}", "ok"), ("{fatigue: 4}", "dead")):
        game.do(f"{{do: edit, who: ana, set: {change}}}")
        assert game["ana"]["status"] == status
    for change, status in (("{hp: 0}", "dead"), ("{hp: 3}", "ok")):
        game.do(f"{{do: edit, who: orco, set: {change}}}")
        assert (game["orco"]["status"], game.log(public=True)) == (status, "Orco dies." if status == "dead" else "")


def test_a_group_rolls_at_once_and_a_secret_step_shows_players_nothing():
    game = fight()
    result = game.do(
        "{do: check, who: [ana, orco], skill: insight, secret: true, dice: {ana.check: [4], orco.check: [12]}}"
    )
    assert [each["success"] for each in result["each"].values()] == [False, True]
    assert game.log(public=True) == ""


def test_natural_death_saves_are_an_option():
    game = Play("heridas", "{ana: {pc: true, hp: 0, max_hp: 9, wp: 0}}", "{death_save_naturals: true}")
    game.do("{do: death_save, who: ana, dice: {ana.death_save: [1]}}")
    assert game["ana"]["death_saves"]["failures"] == 2
    game.do("{do: death_save, who: ana, dice: {ana.death_save: [20]}}")
    assert (game["ana"]["status"], game["ana"]["wp"]) == ("ok", 1)
