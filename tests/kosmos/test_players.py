"""What a player of kosmos does alone."""

import pytest

from tests.play import Play
from tests.players.seats import offered


@pytest.fixture
def play():
    return Play(
        "kosmos",
        """{iker: {pc: true, hp: 4, weapons: [pipe, knife], items: [rations, torch]},
            sole: {pc: true, hp: 4, weapons: [wrench], bulky: [crate]},
            teo: {side: party, hp: 3}, pirate: {hp: 3}}""",
    )


def test_credits_come_from_the_gm_and_buy_at_the_list_price(play):
    assert "buy-item" not in offered(play, "iker")
    play.do("{do: pay, who: iker, coins: -100}")
    play.do(offered(play, "iker")["buy-item"].fixed | {"item": "light_armor"})
    assert "kosmos.belongings" in play.rules
    assert (play["iker"]["coins"], play["iker"]["armor"]) == (40, 1)
    assert "Iker has 40 cr" in str(play.refused("{do: buy, who: iker, weapon: blaster}"))


def test_nobody_is_handed_a_third_bulky_thing(play):
    assert play.refused("{do: give, who: iker, thing: pipe, target: sole}").rule == "kosmos.bulky"
    play.do("{do: give, who: sole, thing: crate, target: iker}")
    assert (play["iker"]["bulky"], play["sole"]["bulky"]) == (["crate"], [])
    assert "not enough hands" in str(play.refused("{do: wield, who: iker, weapons: [pipe, knife]}"))


def test_using_spends_only_what_is_consumed(play):
    play.do("{do: use, who: iker, item: torch}")
    play.do("{do: use, who: iker, item: rations}")
    assert play["iker"]["items"] == ["torch"]


def test_each_grant_is_one_level(play):
    assert "level_up" not in offered(play, "iker")
    assert "not a living PC" in str(play.refused("{do: grant_level, who: teo}"))
    play.do("{do: grant_level, who: iker}")
    dice = {"iker.hp": [3], "iker.str": [1], "iker.agi": [1], "iker.men": [1]}
    play.do(offered(play, "iker")["level_up"].fixed | {"dice": dice})
    assert (play["iker"]["level"], play["iker"]["max_hp"], "level_up" in offered(play, "iker")) == (2, 7, False)


def test_only_the_dead_take_over_a_companion(play):
    assert "take_over-teo" not in offered(play, "iker")
    play.do("{do: edit, who: iker, set: {abilities: {str: 0}}}")
    (form,) = offered(play, "iker").values()
    play.do(form.fixed)
    assert play["teo"]["pc"]
