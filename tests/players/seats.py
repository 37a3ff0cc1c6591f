"""A ruleset's demo as its players meet it."""

from random import Random

from arbitro import keyed_dice, read_scenario
from arbitro.engine.players import known_to, players_of
from arbitro.engine.ruleset import find_ruleset
from tests.play import Play

RULESETS = ("heridas", "bribon", "kosmos")
MONEY = {"heridas": {"gp": 90}, "bribon": 90, "kosmos": 90}


class Seats(Play):
    """It starts in the demo's fight. `foe` is the id of a monster, and `me` that of a PC."""

    def __init__(self, name, seed=0):
        self.ruleset, self.dice, self.random = find_ruleset(name), keyed_dice(bytes([seed])), Random(seed)
        *_earlier, (self.state, _outcome), _last = read_scenario(
            (self.ruleset.folder / "demo.yaml").read_bytes()
        ).play()
        self.players = players_of(self.ruleset)
        self.pcs = [key for key, who in self.state.creatures.items() if who.pc]
        self.me = self.pcs[0]
        self.foe = next(key for key, who in self.state.creatures.items() if who.side != "party" and not who.hidden)
        for key in self.pcs:
            self.edit(key, coins=MONEY[name])

    def edit(self, who, **changes):
        self.do({"do": "edit", "who": who, "set": changes})

    def asked(self, method, who=None):
        known = known_to(self.state, [who or self.me])
        return getattr(self.players, method)(known, known.creatures[who or self.me])

    def filled(self, form):
        """A submission that keeps to the form."""
        return form.fixed | self._answers(form.fields)

    def _answers(self, fields):
        wanted = (field for field in fields if field.required or field.kind == "buttons" or self.random.random() < 0.5)
        return {field.key: self._answer(field) for field in wanted}

    def _answer(self, field):
        random, options = self.random, [value for value, _label in field.options]
        match field.kind:
            case "group":
                return field.fixed | self._answers(field.fields)
            case "variant":
                return self._answer(random.choice(field.fields))
            case "many" | "picks":
                return random.sample(options, min(len(options), random.randint(1, 3 if field.kind == "many" else 2)))
            case "one" | "buttons":
                return random.choice(options or [None])
            case "number":
                return random.randint(1, max(1, int(min(field.high or 12, 12))))
        return {"flag": random.random() < 0.5, "numbers": [3, 4]}.get(field.kind, "Algo")


def offered(play, who):
    """The forms of one character's player, by id."""
    known = known_to(play.state, [who])
    return {form.id: form for form in players_of(play.ruleset).forms(known, known.creatures[who])}


def keys_in(fields):
    for field in fields:
        yield field.key
        yield from keys_in(field.fields)
