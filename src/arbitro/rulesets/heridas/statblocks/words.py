"""The words of 5e stat blocks and sheets, in both languages, in lower case and without accents."""

import re
from collections.abc import Mapping
from functools import cache

from arbitro.engine.reading.labels import Labels
from arbitro.engine.reading.scalars import slug
from arbitro.rulesets.heridas import content


class Lexicon:
    """The game's words for a closed list: key → pattern. A key is also its own English spelling."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._keys = list(spellings)
        each = [f"{words}|{key.replace('_', ' ')}" for key, words in spellings.items()]
        self.pattern = rf"(?:{'|'.join(each)})\b"
        self._groups = re.compile(rf"\b(?:{'|'.join(f'({words})' for words in each)})\b")

    def all_in(self, folded: str) -> list[str]:
        return list(dict.fromkeys(self._keys[(found.lastindex or 1) - 1] for found in self._groups.finditer(folded)))

    def first_in(self, folded: str) -> str | None:
        return next(iter(self.all_in(folded)), None)

    def without(self, folded: str) -> str:
        return self._groups.sub("", folded)


# fmt: off
_ABILITIES = {
    "str": "fuerza|strength|fue|fza", "dex": "destreza|dexterity|des", "con": "constitucion|constitution",
    "int": "inteligencia|intelligence", "wis": "sabiduria|wisdom|sab", "cha": "carisma|charisma|car",
}
ABILITIES = Lexicon(_ABILITIES)
DAMAGE = Lexicon({
    "bludgeoning": "contundentes?|golpeador|aplastante|cont", "piercing": "perforantes?|penetrante|punzante|perf",
    "slashing": "cortantes?|cort", "acid": "acido", "cold": "frio|hielo", "fire": "fuego",
    "lightning": "relampago|electrico|electricidad|rayo", "poison": "veneno", "force": "fuerza", "psychic": "psiquico",
    "thunder": "trueno|sonico|atronador", "necrotic": "necrotico", "radiant": "radiante",
})
CONDITIONS = Lexicon({
    "blinded": "cegad[oa]", "charmed": "hechizad[oa]|encantad[oa]", "deafened": "ensordecid[oa]",
    "frightened": "asustad[oa]", "grappled": "agarrad[oa]", "incapacitated": "incapacitad[oa]",
    "invisible": "invisible", "paralyzed": "paralizad[oa]|paralysed", "petrified": "petrificad[oa]",
    "poisoned": "envenenad[oa]", "prone": "derribad[oa]|tumbad[oa]", "restrained": "apresad[oa]|neutralizad[oa]",
    "stunned": "aturdid[oa]", "unconscious": "inconsciente",
})
SIZES = Lexicon({
    "tiny": "diminut[oa]s?|menud[oa]", "small": "pequen[oa]s?", "medium": "median[oa]s?", "large": "grandes?",
    "huge": "enormes?", "gargantuan": "gargantuesc[oa]|colosal",
})
KINDS = Lexicon({
    "aberration": "aberracion", "beast": "bestias?|beasts", "celestial": "celeste", "construct": "automata|constructo",
    "dragon": "dragon", "elemental": "elemental", "fey": "feeric[oa]|fata|hada", "fiend": "infernal|engendro",
    "giant": "gigante", "humanoid": "humanoide", "monstrosity": "monstruosidad", "ooze": "cieno", "plant": "planta",
    "undead": "muert[oa] viviente|no[ -]muert[oa]",
})
CLASSES = Lexicon({
    "barbarian": "barbar[oa]", "bard": "bard[oa]", "cleric": "clerig[oa]", "druid": "druida", "fighter": "guerrer[oa]",
    "monk": "monj[ea]", "paladin": "paladina", "ranger": "exploradora?", "rogue": "picar[oa]",
    "sorcerer": "hechicer[oa]", "warlock": "bruj[oa]", "wizard": "mag[oa]",
})
SKILLS = Lexicon({
    "acrobatics": "acrobacias?", "animal_handling": "trato con animales", "arcana": "conocimiento arcano|arcanos?",
    "athletics": "atletismo", "deception": "engano|enganar", "history": "historia", "insight": "perspicacia",
    "intimidation": "intimidacion|intimidar", "investigation": "investigacion", "medicine": "medicina",
    "nature": "naturaleza", "perception": "percepcion", "performance": "interpretacion", "persuasion": "persuasion",
    "religion": "religion", "sleight_of_hand": "juego de manos", "stealth": "sigilo", "survival": "supervivencia",
})
SHAPES = Lexicon({"cone": "cono", "line": "linea", "cube": "cubo", "sphere": "esfera", "cylinder": "cilindro"})
NUMBERS = Lexicon({
    "1": "uno|una|un|one|once", "2": "dos|two|twice", "3": "tres|three", "4": "cuatro|four", "5": "cinco|five",
    "6": "seis|six", "7": "siete|seven", "8": "ocho|eight",
})
# fmt: on


def _of_damage(spanish: str, english: str) -> str:
    nouns = (spanish, f"{spanish}es" if spanish.endswith("d") else f"{spanish}s")
    plural = f"{english[:-1]}ies" if english.endswith("y") else f"{english}s"
    tails = ("", " a dano", " al dano", " a danos", " de dano", " a los danos")
    return "|".join(
        [*(n + tail for n in nouns for tail in tails), english, plural, f"damage {english}", f"damage {plural}"]
    )


LABELS = Labels(
    figures={
        "ac": "ca|ac|clase de armadura|clase armadura|armor class|armour class|armadura",
        "hp": "pg|hp|pv|pdg|puntos de golpe|puntos de vida|vida|hit points|pg actuales|puntos de golpe actuales"
        "|current hp|current hit points",
        "max_hp": "pg max|pg maximos|max pg|pv max|puntos de golpe maximos|max hp|hp max|hit point maximum",
        "wp": "ph|puntos de herida|puntos de heridas|wp|wound points",
        "speed": "velocidad|vel|movimiento|mov|speed|spd",
        "level": "nivel|niv|nv|level|lvl",
        "proficiency": "bono de competencia|bonificador de competencia|bonificador por competencia"
        "|bonificacion de competencia|competencia|proficiency bonus|proficiency",
        "challenge": "desafio|valor de desafio|vd|challenge|challenge rating|cr",
        "initiative": "iniciativa|inic|initiative|init",
        "hit_dice": "dados de golpe|dg|hit dice",
        "darkvision": "vision en la oscuridad|infravision|darkvision",
    }
    | {key: f"{key}|{spellings}" for key, spellings in _ABILITIES.items()},
    words={
        "name": "nombre|name|personaje|character|character name|nombre del personaje|pj|monstruo|criatura|monster",
        "player": "jugador|jugadora|player|player name",
        "race": "raza|race|especie|species",
        "class": "clase|class|clase y nivel|class & level|class and level",
        "size": "tamano|size",
        "kind": "categoria|tipo de criatura|creature type",
        "source": "origen|fuente|source|alineamiento|alignment|trasfondo|background",
        "saves": "tiradas de salvacion|salvaciones|saving throws|saves",
        "skills": "habilidades|skills",
        "senses": "sentidos|senses",
        "languages": "idiomas|lenguajes|languages",
        "resistant": _of_damage("resistencia", "resistance"),
        "vulnerable": _of_damage("vulnerabilidad", "vulnerability"),
        "immune": _of_damage("inmunidad", "immunity") + "|inmunidad a estados|inmunidades a estados|inmunidad a estado"
        "|inmunidad a condiciones|inmunidades a condiciones|condition immunities",
        "weapons": "arma|armas|weapon|weapons|ataques|attacks",
        "to_hit": "ataque|attack|bono de ataque|attack bonus|to hit",
        "damage": "dano|damage",
        "spells": "conjuros|hechizos|trucos|spells|cantrips",
    },
    core=("ac", "hp", "max_hp"),
    bare=("saves", "skills", "senses", "languages", "resistant", "vulnerable", "immune"),
    lists=("saves", "skills", "senses"),
    counted=("hp",),
    figure=r"\d|\+ ?\d{1,2}(?![\d+d])|-\d|(?:volar|nadar|fly|swim) \d",
)


@cache
def ready_made(kind: type) -> dict[str, str]:
    """The ids of the library's entries of one kind, by their names in either language."""
    entries = content.library()[kind]
    return {slug(name): key for key, entry in entries.items() for name in (key, *entry["name"].values())}
