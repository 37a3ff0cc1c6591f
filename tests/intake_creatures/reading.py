"""Reading a text as the importer does, for tests."""

from pathlib import Path

from arbitro.engine.reading.scalars import slug
from arbitro.engine.ruleset import find_ruleset
from arbitro.intake.creatures import read_creatures
from arbitro.intake.creatures.haul import value_of
from arbitro.message import english

SAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("samples/*.txt"))}


class Read(dict):
    """The typed entries by id, with all that was `unread`, `doubted` and `left` over as texts."""

    def __init__(self, source, ruleset="heridas", scale="book"):
        game = find_ruleset(ruleset)
        haul = read_creatures(game, source, scale)
        super().__init__({slug(draft.data["name"]): value_of(game, draft) for draft in haul.entries})
        self.unread = "\n".join(text for draft in haul.entries for text in draft.unread)
        self.doubted = "\n".join(english(doubt) for draft in haul.entries for doubt in draft.doubts)
        self.left = "\n".join(f"{left.text} {english(left.why)}" for left in haul.leftovers)

    @property
    def only(self):
        (entry,) = self.values()
        return entry


def attacks(creature):
    return {key: (w.to_hit, w.damage, *w.type) for key, w in creature.weapons.items()}


def dice(creature):
    return {key: weapon.damage for key, weapon in creature.weapons.items()}
