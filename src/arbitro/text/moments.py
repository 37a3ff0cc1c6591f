"""Real dates and times, in words."""

from datetime import date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel.dates import format_date

from arbitro.text.voice import Language


def moment(seconds: int, zone: str, language: Language) -> str:
    local = datetime.fromtimestamp(seconds, ZoneInfo(zone))
    return f"{_day(local.date(), language)}, {local.hour:02}:{local.minute:02}"


@lru_cache(maxsize=4096)
def _day(day: date, language: Language) -> str:
    return format_date(day, "EEE d MMM y", locale=language)
