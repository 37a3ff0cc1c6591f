"""The forms in which a verb turns up in a post."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from arbitro.intake.posts.letters import listed

Mood: TypeAlias = Literal["first", "third", "infinitive", "gerund", "past", "unreal", "base", "noun"]


class Form(NamedTuple):
    """`has_object` is for forms that end in a pronoun, such as "atacarle"."""

    words: tuple[str, ...]
    mood: Mood
    has_object: bool = False


def _table(rows: str) -> dict[str, list[str]]:
    return {row.split()[0]: row.split()[1:] for row in listed(rows)}


# The first and third persons of the present and, where they are irregular, of the preterite.
_SPANISH = _table("""
    ir voy va fui fue, dar doy da di dio, hacer hago hace hice hizo, poner pongo pone puse puso, salir salgo sale,
    decir digo dice dije dijo, ver veo ve vi vio, huir huyo huye hui huyo, mover muevo mueve, soltar suelto suelta,
    aventar aviento avienta, defender defiendo defiende, atender atiendo atiende, herir hiero hiere heri hirio,
    embestir embisto embiste embesti embistio, morder muerdo muerde, dirigir dirijo dirige, proteger protejo protege,
    recoger recojo recoge, coger cojo coge, atravesar atravieso atraviesa, perseguir persigo persigue,
    volver vuelvo vuelve, apretar aprieto aprieta, amedrentar amedrento amedrenta, encender enciendo enciende,
    recordar recuerdo recuerda, pedir pido pide, replegar repliego repliega,
    reventar reviento revienta, degollar deguello deguella, hender hiendo hiende, enterrar entierro entierra,
    freir frio frie, cerrar cierro cierra, interponer interpongo interpone interpuse interpuso, oir oigo oye,
    sentir siento siente, rugir rujo ruge, agradecer agradezco agradece, elegir elijo elige
""")
_ENGLISH_PAST = _table("""
    shoot shot, swing swung, strike struck, throw threw, run ran, go went, draw drew, flee fled, hide hid, get got,
    stand stood, take took, drink drank, break broke, hold held, fall fell, withdraw withdrew, bring brought, do did,
    drive drove, sink sank, bury buried, send sent
""")
_DOUBLING = {"stab", "hit", "run", "trip", "grab", "step", "get", "cut", "put", "jab", "lob", "club", "chop", "slam"}
_HARD = {"c": "qu", "g": "gu", "z": "c"}


def spanish(phrase: str) -> Iterator[Form]:
    verb, *rest = phrase.split()
    reflexive = verb.endswith("rse")
    infinitive = verb.removesuffix("se") if reflexive else verb
    stem, in_ar = infinitive[:-2], infinitive.endswith("ar")
    soft = stem[:-1] + _HARD.get(stem[-1:], stem[-1:]) if in_ar else stem
    regular = [stem + "o", stem + "ea"[in_ar], soft + "ie"[in_ar], stem + ("o" if in_ar else "io")]
    irregular = _SPANISH.get(infinitive, [])
    first, third, first_past, third_past = [*irregular, *regular[len(irregular) :]]
    gerund = stem + ("ando" if in_ar else "yendo" if stem in ("", "hu") else "iendo")
    me, se = (("me",), ("se",)) if reflexive else ((), ())

    yield Form((*me, first, *rest), "first")
    yield Form((*se, third, *rest), "third")
    yield Form((*me, infinitive + "e", *rest), "first")
    yield Form((*se, infinitive + "a", *rest), "third")
    yield Form((*me, first_past, *rest), "past")
    yield Form((*se, third_past, *rest), "past")
    for unreal in (infinitive + "ia", stem + ("aba" if in_ar else "ia"), stem + ("ado" if in_ar else "ido")):
        yield Form((unreal, *rest), "unreal")
    endings = ("me", "se") if reflexive else ("", "le", "lo", "la", "les", "los", "las", "sela", "selo")
    for ending in endings:
        yield Form((infinitive + ending, *rest), "infinitive", bool(ending) and not reflexive)
        yield Form((gerund + ending, *rest), "gerund", bool(ending) and not reflexive)
    if reflexive:
        yield Form(("me", "voy", "a", infinitive, *rest), "first")


def english(phrase: str) -> Iterator[Form]:
    verb, *rest = phrase.split()
    stem = verb + verb[-1] if verb in _DOUBLING else verb if verb.endswith("ee") else verb.removesuffix("e")
    yield Form((verb, *rest), "base")
    third = (
        verb[:-1] + "ies" if verb.endswith(("ry", "dy")) else verb + "e" * verb.endswith(("sh", "ch", "ss", "o")) + "s"
    )
    yield Form((third, *rest), "third")
    yield Form((stem + "ing", *rest), "gerund")
    yield Form((_ENGLISH_PAST.get(verb, [stem + "ed"])[0], *rest), "past")
    if len(rest) == 1:
        for pronoun in ("him", "her", "it", "them"):
            yield Form((verb, pronoun, *rest), "base", True)
            yield Form((third, pronoun, *rest), "third", True)
