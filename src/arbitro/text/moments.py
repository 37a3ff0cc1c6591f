"""Real dates and times, in words."""

from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from arbitro.text.voice import Language


@lru_cache(maxsize=4096)
def moment(seconds: int, zone: str, language: Language) -> str:
    return format_datetime(datetime.fromtimestamp(seconds, ZoneInfo(zone)), "EEE d MMM y, HH:mm", locale=language)
