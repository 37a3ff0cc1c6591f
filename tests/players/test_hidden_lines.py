"""The public log does not say "someone" where a hidden creature was, nor count it."""

from tests.play import Play


def test_an_attack_on_a_hidden_creature_leaves_no_line():
    game = Play("kosmos", "{ana: {pc: true, hp: 5, weapons: {porra: {damage: d6}}}, dron: {hp: 5, armor: 3, at: 1}}")
    game.do("{do: start_combat}")
    game.do("{do: edit, who: dron, set: {hidden: true}}")
    game.round("{ana: [{do: attack, target: dron, dice: {damage: [1]}}]}")
    assert "Ana attacks Dron" in game.log()
    assert game.log(public=True) == "Round 1"


def test_an_action_skipped_because_of_a_hidden_creature_leaves_no_line():
    game = Play(
        "heridas", "{ana: {pc: true, weapons: {espada: {damage: 1d8}}}, lobo: {at: 25, hidden: true, stealth: 30}}"
    )
    game.do("{do: start_combat, initiative: {ana: 9, lobo: 1}}")
    game.round("{ana: [{do: attack, target: lobo}]}")
    assert "25 m" in game.log()
    assert "25 m" not in game.log(public=True)


def test_a_morale_test_does_not_tell_of_a_hidden_leader():
    band = "{a: {hp: 4, morale: 7}, b: {hp: 4}, jefe: {hp: 4, leader: true, hidden: true}, ana: {pc: true, hp: 5}}"
    game = Play("bribon", band)
    game.do("{do: start_combat, dice: {initiative: [6]}}")
    game.do("{do: damage, target: jefe, amount: 9, dice: {a.morale: [1, 1]}}")
    assert "leader" in game.log()
    assert game.log(public=True) == "A tests morale. Holds."
