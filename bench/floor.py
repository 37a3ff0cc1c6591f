"""goblins.yaml as a bare loop: dice and subtraction, with no conditions, positions, options or log."""

from random import Random

# Points (a PC's include 10 wound points), AC, attack bonus, and the count, sides and bonus of the damage.
_SIDES = (
    [(38, 18, 5, 2, 6, 3), (34, 16, 5, 1, 8, 3), (31, 15, 5, 3, 6, 3), (27, 12, 5, 1, 10, 0)],
    [(7, 15, 4, 1, 6, 2)] * 6,
)


def _winner(uniform) -> int:
    """Each fight has fresh sheets, and everyone strikes the first foe who is standing."""
    standing = [[list(sheet) for sheet in side] for side in _SIDES]
    turns = [(sheet, side, standing[1 - side]) for side in (0, 1) for sheet in standing[side]]
    turns.sort(key=lambda _turn: uniform())
    while True:
        for (points, _armor, bonus, count, sides, damage), side, foes in turns:
            if points > 0:
                foe, d20 = foes[0], int(uniform() * 20) + 1
                if d20 != 20 and (d20 == 1 or d20 + bonus < foe[1]):
                    continue
                for _die in range(count + count if d20 == 20 else count):
                    damage += int(uniform() * sides) + 1
                foe[0] -= damage
                if foe[0] <= 0:
                    foes.pop(0)
                    if not foes:
                        return side


def play(fights: int) -> int:
    """How many of them the goblins win."""
    uniform = Random(0).random
    return sum([_winner(uniform) for _fight in range(fights)])
