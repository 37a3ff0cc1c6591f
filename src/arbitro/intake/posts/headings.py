"""The lines that forums put around a post: dates, profiles, page links and the GM's round numbers."""

import re

_MONTHS = ("ene jan", "feb", "mar", "abr apr", "may", "jun", "jul", "ago aug", "sep set", "oct", "nov", "dic dec")
DATED = re.compile(
    r"""
    (?: (?:mensaje|post|publicado|posted)?[ ]? (?P<by>por|by) [ ] )?
    (?: (?P<name>.{1,60}?) ,?[ ] (?:[»—–·|-][ ]|el[ ]|on[ ])? )??
    \[?
    (?:
        (?: (?P<d>\d\d?) [/.-] (?P<m>\d\d?) [/.-] (?P<y>\d{2,4})
          | (?P<iso>\d{4}-\d\d-\d\d)
          | (?: (?:lun|mar|mie|jue|vie|sab|dom|mon|tue|wed|thu|fri|sat|sun) [a-z]{0,6} ,?[ ] )?
            (?: (?P<day>\d\d?) [ ] (?:de[ ])? (?P<month>[a-z]{3,10}) | (?P<month2>[a-z]{3,10}) [ ] (?P<day2>\d\d?) )
            ,?[ ] (?:de[ ])? (?P<year>\d{4})
          | hoy | ayer | today | yesterday )
        (?:,|[ ]-|[ ]a[ ]las|[ ]at)? [ ]? (?P<h>\d\d?) : (?P<min>\d\d) (?::\d\d)? [ ]? (?P<half>[ap]\.?[ ]?m\.?)?
      | hace[ ]\d\d?[ ](?:min|hora|dia)[a-z]{0,4}
      | \d\d?[ ][a-z]{3,8}[ ]ago
    )
    \]?
    """,
    re.VERBOSE,
)
ROLLED_BY = re.compile(r"(?:el miembro|the member) ['\"](.{1,60})['\"] (?:ha efectuado|ha realizado|has done) ")
FURNITURE = re.compile(
    r"cargando editor\.{0,3}|re ?: .*|pagina \d+ de \d+.*|page \d+ of \d+.*|[«‹<][\d .…]+[»›>]|aviso legal.*"
    r"|(?:mensajes|posts|fecha de inscripcion|join date|joined|localizacion|location|edad|reputacion"
    r"|permisos de este foro|destinatarios?) ?:.*"
    r"|partida rol por web|citar|responder|reply|volver arriba.*|back to top|me gusta|-{4,}|#\d+"
    r"|ultima edicion por .*|last edited by .*|solo para el director|contenido patrocinado"
)
THE_GM = re.compile(
    r"(?:el |la |the )?(?:directora?(?: de juego)?|master|narradora?|narracion|dm|gm|dj|arbitro"
    r"|(?:game|dungeon) ?master|narrator|referee)"
)
ROUND_NUMBER = re.compile(
    r"(?m)(?:^[\W_]{0,6}|[.!:] "
    r"|(?:empieza|comienza|fin|inicio|resultados?|resumen|end of|start of) (?:del? |el |la ){0,2})"
    r"(?:asalto|ronda|turno|round|turn) (?:n ?°? ?|#)?(\d{1,3})\b"
)
NEW_ROUND = re.compile(
    r"\b(?:nuev[oa]|siguiente) (?:asalto|ronda|turno)|\bfin del? (?:la )?(?:asalto|ronda|turno)"
    r"|\b(?:os toca|les toca|vuestro turno|declarad|next round|new round|your turn)"
)


def stamp_of(dated: re.Match[str]) -> str:
    """A date and time that sort as text, or nothing for "hoy" and its like."""
    hour = int(dated["h"] or 0)
    hour = hour % 12 + 12 * (dated["half"][0] == "p") if dated["half"] else hour
    named = (dated["month"] or dated["month2"] or "?")[:3]
    month = int(dated["m"] or next((n for n, names in enumerate(_MONTHS, 1) if named in names.split()), 0))
    year, day = dated["y"] or dated["year"], dated["d"] or dated["day"] or dated["day2"]
    date = dated["iso"] or (f"20{year[-2:]}-{month:02}-{int(day):02}" if year else "")
    return date and f"{date} {hour:02}:{dated['min']}"
