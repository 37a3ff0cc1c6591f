"""The confirmation screen and the one-line box, through their forms."""

import re
from html import unescape
from pathlib import Path

import pytest

from arbitro.intake.posts.reader import read_posts
from arbitro.intake.posts.thread import MAX_PASTE
from arbitro.store import people
from arbitro.table import access, pastes

FORD = """
ruleset: heridas
seed: vado
creatures:
  ana: {name: Ana, pc: true, level: 3, hp: 28, ac: 16, abilities: {str: 16},
        weapons: {espada: {damage: 1d8, type: slashing}, daga: {damage: 1d4, type: piercing}}}
  beto: {name: Beto, pc: true, hp: 40, at: -8, abilities: {dex: 14}, weapons: {maza: {damage: 1d6, type: bludgeoning}}}
  cora: {name: Cora, pc: true, hp: 0, max_hp: 9, wp: 0, at: -20}
  jefe: {name: Jefe orco, hp: 90, ac: 13, at: 2}
  trasgo_1: {name: Trasgo 1, hp: 50, ac: 12, at: [0, 2]}
  trasgo_2: {name: Trasgo 2, hp: 50, ac: 12, at: [0, -2]}
"""
FIGHT = "steps: [{do: start_combat, initiative: {ana: 17, beto: 12, cora: 11, jefe: 3, trasgo_1: 2, trasgo_2: 1}}]"
BLOCKS = "Motivo: Ataque\nTirada: 1d20\nResultado: 14(+5)=19\n\nMotivo: Daño\nTirada: 1d8\nResultado: 6(+3)=9"


def dated(day, author, text):
    return f"Cargando editor\n{day:02}/03/2024, 10:00\n{author}\n{text}\n\n"


class Screen:
    """A new campaign, made from a scenario."""

    def __init__(self, site, scenario):
        self.gm, self._database = site
        self.gm.get("/")
        source = self.gm.send("campaign", {"name": "Vado"}, file=scenario.encode()).source
        self.home, self.number = re.search(r"/campaigns/(\d+)", source).group(0, 1)
        self.thread = f"{self.home}/thread"

    @property
    def state(self):
        with self._database.reading() as db:
            return access.as_gm(db, people.owner(db), int(self.number)).state

    @property
    def text(self):
        return self.gm.page.text

    def paste(self, text, form="paste", **more):
        self.gm.get(self.thread)
        return self.gm.send(form, {"text": text, **more})

    def tap(self, label):
        """Presses the first button with these words, in the form that it belongs to."""
        page = self.gm.page
        buttons = re.findall(r'<button[^>]* name="(\w+)" value="([^"]*)"[^>]*>([^<]*)<', page.source)
        name, value = next((name, unescape(value)) for name, value, words in buttons if label in unescape(words))
        return self.gm.send(next(form for form in page.forms if (name, value) in form.buttons), {name: value})

    def confirm(self, **more):
        self.gm.get(self.thread)
        page = self.gm.send("confirm", more)
        assert page.faults == ""
        return page

    def declared(self, name):
        card = next(
            c for c in self.gm.get(self.home).source.split('<li class="combatant ')[1:] if f">{name}</a></h3>" in c
        )
        listed = re.search(r"<ol>(.*?)</ol>", card.partition('class="table-tools"')[0], re.DOTALL)
        return " ".join(re.sub(r'(?s)<a class="action-odds.*?</a>|<[^>]+>', " ", listed[1]).split()) if listed else ""

    def line(self, who, text):
        self.gm.get(f"{self.home}?open={who}")
        return self.gm.send(f"line:{who}", {"text": text})

    def publish(self):
        self.confirm(preview="yes")
        self.gm.send(next(form for form in self.gm.page.forms if form.action.endswith("/publish")))


@pytest.fixture
def screen(site):
    return Screen(site, FORD + FIGHT)


def test_words_are_marked_and_nothing_is_declared_until_confirmed(screen):
    source = screen.paste("Ana\n<3 Ataco al jefe con la espada. 1d20+5=19, 1d8+3=9").source
    marks = re.findall(r'<mark class="read-(\w+)">([^<]*)', source)[5:]
    assert marks == [
        ("action", "Ataco"),
        ("target", "al jefe"),
        ("thing", "espada"),
        ("roll", "1d20+5=19"),
        ("roll", "1d8+3=9"),
    ]
    assert "&lt;3" in source and "Not declared yetBeto" in screen.text
    assert screen.declared("Ana") == ""
    screen.publish()
    assert screen.state.creatures["jefe"].hp == 81


def test_one_tap_settles_a_doubt_and_another_opens_it_again(screen):
    screen.paste("Ana\nAtaco al trasgo.")
    assert "In doubtAna" in screen.text
    screen.tap("Trasgo 2")
    screen.confirm()
    assert screen.declared("Ana") == "Attack Trasgo 2"
    screen.gm.get(screen.thread)
    screen.tap("Ask me again")
    screen.confirm()
    assert screen.declared("Ana") == ""


def test_one_tap_adds_the_move_or_the_weapon_that_an_attack_needs(screen):
    screen.paste("Beto\nAtaco al jefe.\n\nAna\nAtaco al jefe con la daga.")
    assert "Jefe orco is 10 m away, out of reach." in screen.text
    screen.tap("Add: move toward Jefe orco")
    screen.tap("Add: take up daga")
    screen.confirm()
    assert screen.declared("Beto") == "Move toward Jefe orco Attack Jefe orco"
    assert screen.declared("Ana") == "Take up daga Attack Jefe orco with daga"


def test_nicknames_of_foes_and_of_authors_are_remembered_until_forgotten(screen):
    screen.paste(dated(1, "xX_Lobezna_Xx", "Ataco al grandullón."))
    screen.tap("Ana")
    screen.tap("Jefe orco")
    screen.publish()
    screen.paste(dated(3, "xX_Lobezna_Xx", "Empujo al grandullon."))
    screen.confirm()
    assert screen.declared("Ana") == "Shove Jefe orco"
    screen.gm.get(screen.thread)
    assert "Nobody here is called that." in screen.tap("Forget it").text


def test_collapsed_rolls_are_pasted_alone_and_survive_another_paste(screen):
    collapsed = dated(1, "Ana", "- Tiradas (2)\nNotas de juego\nAtaco al jefe.")
    assert "Rolls collapsedAna" in screen.paste(collapsed).text
    assert "Rolls collapsed" not in screen.paste(BLOCKS).text
    screen.paste(collapsed.replace("(2)\n", f"(2)\n{BLOCKS}\n"))
    assert "nothing new" in screen.paste(collapsed).text
    screen.confirm()
    assert screen.declared("Ana") == "Attack Jefe orco 14 6"


def test_rolls_pasted_in_a_characters_box_are_that_characters(screen):
    screen.paste("Ana\nAtaco al jefe.\n\nBeto\nAtaco al jefe.")
    screen.paste("'D20' : 7", form="rolls:beto")
    screen.confirm()
    assert (screen.declared("Ana"), screen.declared("Beto")) == ("Attack Jefe orco", "Attack Jefe orco 7")


def test_a_wrong_sum_and_a_wrong_modifier_are_pointed_out(screen):
    screen.paste("Ana\nAtaco al jefe: 1d20 (13) + 5 = 19\n\nBeto\nAtaco al jefe: 1d20+7 = 19")
    assert "Wrong sumAna, Beto" in screen.text
    assert "its own figures add up to 18" in screen.text and "adds +7 to its d20, and the sheet gives +2" in screen.text


def test_the_log_tells_of_a_wrong_sum_once_and_not_of_one_since_mended(screen):
    screen.paste(
        dated(1, "Ana", "Ataco al jefe: 1d20 (13) + 5 = 19")
        + dated(2, "Beto", "Me acerco al jefe y le ataco: 1d20 (3) + 2 = 6")
    )
    screen.confirm()
    screen.paste(dated(2, "Beto", "Me acerco al jefe y le ataco: 1d20 (3) + 2 = 5"))
    screen.publish()
    assert re.findall(r"(?:The post says|El mensaje dice) (\d+)", screen.gm.get(f"{screen.home}/log").text) == ["19"]


def test_a_paste_is_read_again_only_when_it_or_the_game_changes(screen, monkeypatch):
    calls = []
    monkeypatch.setattr(pastes, "read_posts", lambda *given: calls.append(given) or read_posts(*given))
    assert "Jefe orco is 10 m away" in screen.paste("Beto\nAtaco al jefe, sin prisa.").text
    screen.gm.get(screen.thread)
    assert len(calls) == 1
    screen.gm.send(
        next(f for f in screen.gm.get(f"{screen.home}?open=beto").forms if f.action.endswith("/place")),
        {"who": "beto", "at": "-4"},
    )
    assert "Jefe orco is 6 m away" in screen.gm.get(screen.thread).text


def test_pastes_merge_and_keep_the_gms_correction_while_late_dice_reach_it(screen):
    first = dated(1, "Ana", "Ataco al trasgo 1 con la espada.")
    screen.paste(first)
    screen.confirm()
    screen.gm.get(f"{screen.home}?open=ana&edit=1")
    screen.gm.send("edit:ana:1", {"f/target": "jefe"})
    assert (
        "New or changed posts: 2." in screen.paste(first + dated(2, "Beto", "Esquivo.") + dated(3, "Ana", BLOCKS)).text
    )
    assert "What was declared by hand stays: attack Jefe orco" in screen.text
    screen.confirm()
    assert (screen.declared("Ana"), screen.declared("Beto")) == (
        "Attack Jefe orco with espada 14 6",
        "Fight defensively",
    )
    screen.gm.get(screen.thread)
    screen.tap("Use the post instead")
    assert screen.declared("Ana") == "Attack Trasgo 1 with espada 14 6"


def test_an_older_page_pasted_later_does_not_replace_the_newer_post(screen):
    screen.paste(dated(5, "Ana", "Ataco al jefe."))
    screen.paste(dated(4, "Ana", "Ataco al trasgo 1."))
    screen.confirm()
    assert screen.declared("Ana") == "Attack Jefe orco"


def test_earlier_rounds_are_passed_over_even_when_the_words_repeat(screen):
    old = dated(1, "Beto", "Esquivo.") + dated(2, "Ana", "Ataco al jefe.")
    screen.paste(old)
    screen.publish()
    screen.paste(old + dated(4, "Ana", "Ataco al jefe."))
    assert "earlier rounds (2)" in screen.text and "Not declared yetBeto" in screen.text
    screen.tap("It is of this round")
    screen.paste(old)
    screen.confirm()
    assert (screen.declared("Ana"), screen.declared("Beto")) == ("Attack Jefe orco", "Fight defensively")


@pytest.mark.parametrize(("face", "counts"), [(9, (0, 1)), (10, (1, 0))])
def test_a_death_save_is_the_one_that_was_posted(screen, face, counts):
    screen.paste(f"Cora\nMotivo: Salvación contra muerte\nTirada: 1d20\nResultado: {face}")
    assert "ruled" not in screen.confirm(preview="yes").source
    screen.publish()
    saves = screen.state.creatures["cora"].death_saves
    assert (saves.successes, saves.failures) == counts


def test_initiative_is_read_with_the_first_round(site):
    screen = Screen(site, FORD)
    screen.paste("Ana\nIniciativa: 1d20 = 4\nAtaco al jefe: 1d20+5 = 12")
    screen.confirm()
    assert (screen.state.creatures["ana"].initiative, screen.declared("Ana")) == (4, "Attack Jefe orco 7")
    screen.paste("Beto\nIniciativa 1d20+2 = 22. Esquivo.")
    screen.confirm()
    assert (screen.state.creatures["beto"].initiative, screen.state.fight.order[0]) == (22, "beto")


@pytest.mark.parametrize(
    ("ruleset", "roll", "shown"),
    [("bribon", "Iniciativa: 1d6 = 1", "foes"), ("kosmos", "Sorpresa: 1d20 = 20", "party")],
)
def test_the_other_games_open_their_fights_too(site, ruleset, roll, shown):
    cast = "{ana: {name: Ana, pc: true, hp: 5}, rata: {name: Rata, hp: 4, at: 1}}"
    screen = Screen(site, f"ruleset: {ruleset}\ncreatures: {cast}")
    screen.paste(f"Ana\n{roll}\nAtaco a la rata.")
    screen.confirm()
    assert re.match("Attack (on )?Rata", screen.declared("Ana"))
    assert (
        screen.state.in_order()[0].side == shown and roll.rpartition(" ")[2] in screen.gm.get(f"{screen.home}/log").text
    )


def test_the_clipboards_html_tells_a_quotation_from_the_post(screen):
    html = "<p>Ana</p><blockquote>Ataco al trasgo 1.</blockquote><p>Yo empujo al jefe.</p>"
    screen.paste("Ana\nAtaco al trasgo 1.\nYo empujo al jefe.", html=html)
    screen.confirm()
    assert screen.declared("Ana") == "Shove Jefe orco"


def test_a_paste_that_is_refused_comes_back_in_its_box(screen):
    text = "Ana\n" + "ñ" * (MAX_PASTE // 2)
    page = screen.paste(text)
    assert "larger than 1 MB" in page.faults and page.form("paste").values["text"] == [text]


def test_confirming_what_has_changed_since_is_refused(screen):
    stale = screen.paste("Ana\nAtaco al jefe.").form("confirm")
    screen.paste("Ana\nMejor ataco al trasgo 1.")
    assert "has changed" in screen.gm.send(stale).faults and screen.declared("Ana") == ""


def test_one_line_replaces_a_declaration_and_asks_what_is_in_doubt(screen):
    screen.line("ana", "ataco al jefe con la espada y retrocedo 4 m")
    assert screen.declared("Ana") == "Attack Jefe orco with espada Move 4 m away from Jefe orco"
    assert "Which one is meant?" in screen.line("ana", "I shove the trasgo").text
    screen.tap("Trasgo 1")
    assert screen.declared("Ana") == "Shove Trasgo 1"
    screen.line("jefe", "empuja a Ana")
    assert screen.declared("Jefe orco") == "Shove Ana"
    assert "500 characters" in screen.line("ana", "a" * 501).faults


def test_a_game_without_speech_offers_neither_the_paste_nor_the_line(site, screen, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "docs" / "example")
    duel = Screen(site, "ruleset: duel\ncreatures: {ana: {pc: true}, bravo: {}}")
    assert "Paste the forum thread" not in duel.text
    duel.gm.send("fight::begin")
    for each, is_offered in ((screen, True), (duel, False)):
        text = each.gm.get(f"{each.home}?open=ana").text
        assert ("Paste the forum thread" in text, "in one line" in text) == (is_offered, is_offered)
