"""Reading a forum page of twenty posts, and pastes as large as are allowed."""

import time
from collections.abc import Callable, Iterator
from statistics import median

from arbitro import read_scenario
from arbitro.engine.ruleset import find_ruleset
from arbitro.intake.posts.reader import Round, read_posts
from arbitro.intake.posts.scene import Scene
from arbitro.intake.posts.thread import MAX_PASTE, round_start, split_posts
from bench.figures import Figure

_STORY = (
    "El agua del vado le llega por las rodillas y el frío le muerde los tobillos. Recuerda lo que le dijo su abuela "
    "sobre los trasgos, que nunca vienen solos, y aprieta los dientes mientras busca un sitio firme en el lecho.\n\n"
    "—¡No dejéis que crucen! —grita, sin apartar la vista del carro—. ¡Si cae el jefe, los demás huirán!\n\n"
)
_ROLLS = (
    "- Tiradas (2)\nMotivo: Ataque\nTirada: 1d20\nDificultad: 13+\nResultado: {face}(+5)={total} (Exito)\n\n"
    "Motivo: Daño\nTirada: 1d{sides}\nResultado: 4(+3)=7\n\n"
)
_TURNS = (
    ("Ana", 8, "Ataco al {foe} con la espda larga; si cae, al jefe orco."),
    ("Bruno", 6, "Me alejo 4 m del jefe y disparo al {foe} con el arco."),
    ("Clara", 6, "Cambio mi acción: me acerco al {foe} y le doy un mazazo."),
)
# What a paste at the limit is made of: posts, and the worst repetitions that are known.
_FILLINGS = (
    "ataco al trasgo 1 y ",
    "1d20+5 = ",
    "Motivo: ",
    "<div><b>",
    "Ana\nno\n\n",
    "Bruno escribió:\n",
    "«a ",
    "1",
)


def page(posts: int) -> str:
    written = []
    for number in range(posts):
        author, sides, notes = _TURNS[number % 3]
        rolls = _ROLLS.format(face=number % 19 + 1, total=number % 19 + 6, sides=sides)
        heading = f"Cargando editor\n14/03/2024, {number // 60 % 24:02}:{number % 60:02}\n{author}\n"
        written.append(f"{heading}{_STORY}{rolls}Notas de juego\n{notes.format(foe=f'trasgo {number // 3 % 2 + 2}')}\n")
    return "\n".join(written)


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def run() -> Iterator[Figure]:
    scenario = read_scenario((find_ruleset("heridas").folder / "demo.yaml").read_bytes())
    state = [state for state, _outcome in scenario.play()][-2]

    def read(text: str) -> Round:
        scene = Scene(scenario.ruleset, state)
        posts = split_posts(scene, text)
        return read_posts(scene, posts[round_start(scene, posts) :])

    twenty = page(20)
    first = _seconds(lambda: read(twenty))
    usual = median(_seconds(lambda: read(twenty)) for _run in range(9))
    is_read = [bool(r.actions and r.rolls and not r.doubts) for r in read(twenty).readings.values()] == [True] * 3
    what = f"read a thread of 20 posts ({len(twenty.encode()) // 1000} kB), CPU time"
    yield Figure(what, f"{usual * 1000:.0f} ms", "under 200 ms", usual < 0.2 and is_read)
    yield Figure("the same, the first time in a process", f"{first * 1000:.0f} ms")

    def timed(filling: str, size: int) -> float:
        text = ("Ana\n" + filling * (size // len(filling.encode()) + 1)).encode()[:size].decode(errors="ignore")
        return _seconds(lambda: read(text))

    times = [(timed(filling, MAX_PASTE // 4), timed(filling, MAX_PASTE)) for filling in (twenty, *_FILLINGS)]
    growth = max(whole / quarter for quarter, whole in times if whole > 0.2)
    yield Figure("read 1 MB of posts", f"{times[0][1]:.1f} s")
    yield Figure(f"read 1 MB, the slowest of {len(times)} kinds", f"{max(whole for _quarter, whole in times):.1f} s")
    yield Figure("time for 1 MB over time for 256 kB, at worst", f"× {growth:.1f}", "under × 6", growth < 6)
