"""Laying out the rough sketch of a fight."""

from collections.abc import Sequence
from math import cos, sin, tau

from msgspec import Struct

from arbitro.engine.screen import Mark
from arbitro.engine.state import Figure
from arbitro.table.board import Piece

WIDTH, HEIGHT = 400, 250
_MARGIN, _TOKEN, _CLOSEST_ZOOM = 34, 13, 18
_RULERS = (2, 10, 50, 250, 1000, 10**4, 10**5, 10**6, 10**9)


class Sketch(Struct, frozen=True):
    """`scale` is units of the drawing for each metre, and `centre` is the place drawn in the middle."""

    scale: float
    centre: tuple[float, float]
    spots: dict[str, tuple[float, float]]
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def ruler(self) -> int:
        return next((metres for metres in _RULERS if metres * self.scale >= 18), _RULERS[-1])

    def place(self, at: tuple[float, float]) -> tuple[float, float]:
        x, y = at[0] - self.centre[0], at[1] - self.centre[1]
        return round(WIDTH / 2 + x * self.scale, 1), round(HEIGHT / 2 - y * self.scale, 1)


def sketch_of(creatures: Sequence[Figure | Piece], marks: Sequence[Mark]) -> Sketch:
    places = [creature.at for creature in creatures] + [mark.at for mark in marks]
    xs, ys = zip(*places or [(0.0, 0.0)], strict=True)
    fits = ((room - 2 * _MARGIN) / max(max(axis) - min(axis), 1) for room, axis in ((WIDTH, xs), (HEIGHT, ys)))
    sketch = Sketch(min(_CLOSEST_ZOOM, *fits), ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), {})
    for creature in creatures:
        sketch.spots[creature.id] = _clear_of(sketch.place(creature.at), list(sketch.spots.values()))
    return sketch


def _clear_of(spot: tuple[float, float], taken: list[tuple[float, float]]) -> tuple[float, float]:
    """Creatures may share a place, but each token has to stay within a finger's reach."""
    ring = [
        (spot[0] + cos(n * tau / 6) * far, spot[1] + sin(n * tau / 6) * far)
        for far in (_TOKEN, 2 * _TOKEN)
        for n in range(6)
    ]
    free = (c for c in (spot, *ring) if all((c[0] - x) ** 2 + (c[1] - y) ** 2 > (1.4 * _TOKEN) ** 2 for x, y in taken))
    x, y = next(free, spot)
    return round(x, 1), round(y, 1)


def initials(name: str) -> str:
    """“Trasgo 2” is T2, and “Ana” is An."""
    words = name.split()
    return words[0][0] + words[-1][: 2 if words[-1].isdigit() else 1].upper() if len(words) > 1 else name[:2]
