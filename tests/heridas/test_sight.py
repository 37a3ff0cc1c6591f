import pytest

from tests.play import Play

ARCHERS = """{ana: {pc: true, hp: 20, skills: [stealth], weapons: {arco: {damage: 1, range: [40, 80]}}},
              orco: {hp: 40, at: 20, weapons: {arco: {damage: 1, range: [40, 80]}}}}"""


def fight(scene):
    game = Play("heridas", ARCHERS)
    game.do(f"{{do: scene, {scene}}}")
    game.do("{do: start_combat, initiative: {ana: 20, orco: 10}}")
    return game


def shoot(game, mine, theirs):
    game.round(
        "{ana: [{do: attack, target: orco}], orco: [{do: attack, target: ana}]}",
        f"{{ana.attack: {mine}, orco.attack: {theirs}}}",
    )
    return game["orco"]["hp"], game["ana"]["hp"]


def test_whoever_stands_in_the_only_light_is_seen_and_does_not_see():
    game = fight("light: dark, lamps: [{at: 2, bright: 4, dim: 4}]")
    assert shoot(game, [19, 2], [2, 19]) == (40, 19)


def test_a_torch_is_a_light_that_moves_and_burns_out():
    game = Play("heridas", "{ana: {pc: true, items: [torch]}}")
    look = "{do: check, who: ana, skill: perception, sense: sight, distance: %s, dice: {ana.check: %s}}"
    game.do("{do: scene, light: dark}")
    game.do("{do: use, who: ana, item: torch}")
    assert [game.do(look % pair)["total"] for pair in ((8, [15]), (16, [15, 4]), (17, []))] == [15, 4, None]
    game.do("{do: wait, hours: 1}")
    assert game.do(look % (0, []))["total"] is None


def test_thick_fog_on_the_way_blinds_even_darkvision():
    game = fight("patches: [{at: 10, radius: 3, thick: true}]")
    game.do("{do: edit, who: orco, set: {darkvision: 48}}")
    assert shoot(game, [10], [10]) == (39, 19)
    assert "cancel" in game.log()


@pytest.mark.parametrize(("at", "hp"), [("18", (40, 19)), ("2", (39, 20)), ("[18, 5]", (39, 19)), ("22", (39, 19))])
def test_an_obstacle_covers_only_from_its_far_side(at, hp):
    assert shoot(fight(f"obstacles: [{{at: {at}, cover: three_quarters}}]"), [12], [12]) == hp


def test_hiding_needs_cover_and_beats_passive_perception_and_an_attack_ends_it():
    game = fight("light: bright")
    game.round("{ana: [{do: hide}]}")
    assert "in plain sight" in game.log()
    game.do("{do: edit, who: ana, set: {cover: half}}")
    game.round("{ana: [{do: hide, dice: {check: [9]}}], orco: [{do: search, dice: {check: [10]}}]}")
    assert "heridas.hide" in game.rules
    assert shoot(game, [2, 19], [2]) == (39, 20)
    assert game["ana"]["hidden"] is False


def test_a_hidden_creature_is_in_the_log_only_of_those_who_found_it():
    game = fight("light: bright")
    game.do("{do: edit, who: orco, set: {hidden: true, stealth: 15}}")
    game.do("{do: edit, who: orco, set: {items: {pocion: healing_potion}}}")
    lurk = "[{do: move, toward: ana}, {do: use, item: pocion, dice: {heal: [1, 1]}}]"
    game.round(f"{{ana: [{{do: search, dice: {{check: [14]}}}}], orco: {lurk}}}")
    assert game.log(public=True) == "Round 1\nAna searches: Perception 14."
    game.round("{ana: [{do: search, dice: {check: [15]}}]}")
    assert game.state.creatures["orco"].seen_by == ("ana",)
    assert "Orco" in game.log() and "Orco" not in game.log(public=True)
