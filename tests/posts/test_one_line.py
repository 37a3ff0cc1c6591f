from arbitro.engine.players import known_to
from arbitro.store import people
from arbitro.table import access, nicknames
from arbitro.table.one_line import read_line
from tests.posts.test_confirming import Screen

AMBUSH = """
ruleset: heridas
creatures:
  ana: {pc: true, hp: 9, weapons: {espada: {damage: 1d8, type: slashing}}}
  orco: {hp: 9, at: 2}
  lobo: {hp: 9, at: 2, hidden: true}
"""


def test_a_line_read_against_what_a_player_knows_gives_no_hidden_creature_away(site):
    number, (_gm, database) = int(Screen(site, AMBUSH).number), site
    with database.writing() as db:
        table = access.as_gm(db, people.owner(db), number)
        nicknames.learn(table, "chucho", "lobo")
        assert read_line(table, table.state, "ana", "ataco al chucho").actions == [{"do": "attack", "target": "lobo"}]
        readings = [
            read_line(table, known_to(table.state, ["ana"]), "ana", f"ataco al {name}")
            for name in ("lobo", "chucho", "oso")
        ]
    assert [reading.actions for reading in readings] == [[], [], []]
    assert [[key for key, _label in reading.doubts[0].options] for reading in readings] == [["orco", "-"]] * 3
    assert readings[0].doubts[0].why == readings[1].doubts[0].why == readings[2].doubts[0].why
