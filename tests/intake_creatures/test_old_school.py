"""One-line monsters for bribon and kosmos."""

import pytest

from tests.intake_creatures.reading import Read, dice


@pytest.mark.parametrize(
    ("ac", "defense", "doubted"),
    [
        ("CA 7 [12]", 12, False),
        ("AC 4[15]", 15, False),
        ("CA −1 [20]", 20, False),
        ("CA 9 [10]", 10, False),
        ("CA 15 (4)", 15, False),
        ("CA descendente 5", 14, False),
        ("CA 13", 13, False),
        ("CA 6", 13, True),
        ("CA 10", 10, True),
    ],
)
def test_armour_class_becomes_defence(ac, defense, doubted):
    read = Read(f"Topo: {ac}, DG 2", "bribon")
    assert (read.only.armor.defense, bool(read.doubted)) == (defense, doubted)


@pytest.mark.parametrize(
    ("given", "hp", "bonus", "doubted"),
    [
        ("3", 12, 3, False),
        ("3** (13 PG)", 13, 3, False),
        ("½", 2, 0, False),
        ("3+1", 12, 3, True),
        ("2, Pg 5", 5, 2, False),
    ],
)
def test_hit_dice_give_hit_points_unless_they_are_printed(given, hp, bonus, doubted):
    read = Read(f"Topo: CA 12, DG {given}", "bribon")
    assert (read.only.hp, read.only.abilities["str"], bool(read.doubted)) == (hp, bonus, doubted)


@pytest.mark.parametrize(
    ("text", "weapons", "says_more"),
    [
        ("Atq 1 × pico (1d6 + 1), ML 7", {"pico": "1d6+1"}, False),
        ("Att 2 × claw (1d3 + paralysis), SV D12 W13", {"claw": "1d3"}, True),
        ("Atq [2 × garra (1d4), 1 × cola (2d8)] o aliento", {"garra": "1d4", "cola": "2d8"}, True),
        ("Atq 2 o 4 × sable (1d6 o arma)", {"sable": "1d6"}, True),
        ("#AT 1, D 2-7", {"attack": "1d6+1"}, False),
        ("Attacks: 2 claws/1 bite, Damage: 1d4/1d4/1d10", {"claws": "1d4", "bite": "1d10"}, True),
        ("Atq 1 × mirada (petrificación)", {}, True),
        ("mordisco d8", {"mordisco": "d8"}, False),
    ],
)
def test_attacks(text, weapons, says_more):
    read = Read(f"Topo: CA 12, DG 2, {text}", "bribon")
    assert (dice(read.only), bool(read.unread)) == (weapons, says_more)


def test_a_stat_line_broken_by_the_page():
    text = "Sapo\nCA 7 [12], DG 2 (11 PG), Atq 1 ×\nlengua (1d4), MV 90'\n(30'), ML\n6, AL Neutral\nTraga: con un 20."
    read = Read(text, "bribon")
    assert (read.only.hp, read.only.speed, read.only.morale, dice(read.only)) == (11, 9, 6, {"lengua": "1d4"})
    assert read.unread == "Traga: con un 20."


def test_a_bribon_sheet_may_give_bonuses_or_defences():
    read = Read("Ula\nNivel: 2\nPG: 9/12\nArmadura: 13\nFUE 13/+3\nDES 12\nArmas: espada, arco (1d6)", "bribon")
    ula = read.only
    assert (ula.pc, ula.hp, ula.max_hp, ula.abilities["str"], ula.abilities["dex"]) == (True, 9, 12, 3, 2)
    assert (dice(ula), ula.weapons["arco"].ranged, ula.armor.natural) == ({"espada": "1d8", "arco": "1d6"}, True, False)
    assert "DES: 12" in read.doubted


@pytest.mark.parametrize(
    "text",
    [
        "Bravo 9\nPG 4, armadura 1, FUE 9, DES 15, VOL 6, garra (1d6)",
        "Bravo 9\n4 HP, 1 Armor, 9 STR, 15 DEX, 6 WIL,\ngarra (d6)",
        "Bravo 9 FUE 9 AGI 15 MEN 6 PG 4 Armadura 1 garra d6",
        "Bravo 9: STR 9, DEX 15, CHA 6, 4hp, chaleco (1A). Garra (d6).",
        "**Bravo 9**\n4hp, STR 9, DEX 15, WIL 6, Armour 1\nAttacks: d6 garra",
        "Bravo 9\nFUE: 9\nAGI: 15\nMEN: 6\nPG: 4\nArmadura: 1\nGarra (d6)",
    ],
)
def test_the_orders_of_a_kosmos_line(text):
    read = Read(text, "kosmos")
    bravo = read["bravo_9"]
    assert (bravo.hp, bravo.total_armor, list(bravo.abilities.values())) == (4, 1, [9, 15, 6])
    assert (dice(bravo), read.unread) == ({"garra": "d6"}, "")


def test_what_kosmos_cannot_roll_stays_as_text():
    read = Read("Oso\nPG 6, FUE 15, garras (d8+d8), abrazo (2d6)\n- Pierde 2 FUE\nSi huye, tira d6", "kosmos")
    assert (dice(read.only), read.only.abilities["str"]) == ({"garras": "d8"}, 15)
    assert read.only.notes == "garras (d8+d8)\nabrazo (2d6)\nPierde 2 FUE\nSi huye, tira d6"


def test_a_shield_counts_once():
    stated = Read("Dron: 2 pg, FUE 5, armadura 2, escudo (+1A)", "kosmos").only
    summed = Read("Dron: 2 pg, FUE 5, chaleco (1A), escudo (+1A), rifle (d8, automático)", "kosmos").only
    assert (stated.total_armor, summed.total_armor) == (2, 2)
    assert (summed.weapons["rifle"].ranged, summed.weapons["rifle"].traits) == (True, ("auto",))
