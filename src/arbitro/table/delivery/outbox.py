"""A letter is claimed, sent outside any transaction, and only then removed.

So two servers never both send it, and a crash loses none; one just after sending repeats that letter.
"""

import logging
import time
from collections.abc import Callable

from arbitro.store import errands, games
from arbitro.store.database import Database
from arbitro.store.errands import Letter
from arbitro.table import notices
from arbitro.table.config import Config
from arbitro.table.delivery import discord, mail
from arbitro.table.delivery.fates import Gone, Later, Never
from arbitro.table.notices import Told
from arbitro.table.sitting import Sitting

# The pauses double from half a minute, so the last try comes after some 34 hours.
FIRST_PAUSE, MOST_ATTEMPTS = 30, 13
_CLAIM_SECONDS = 180
_SENDERS = {"mail": mail.send, "discord": discord.send}
_log = logging.getLogger("arbitro")


def send_next(database: Database, config: Config, clock: Callable[[], float] = time.time) -> float | None:
    """Sends one letter if one is due. It gives the seconds until it is worth calling again, or None if none waits."""
    with database.reading() as db:
        letter = errands.next_letter(db)
    if letter is None or letter.next_at > clock():
        return None if letter is None else letter.next_at - clock()
    with database.writing() as db:
        is_ours = errands.claim_letter(db, letter, clock() + _CLAIM_SECONDS)
    if is_ours:
        _send(database, config, letter, clock)
    return 0


def _send(database: Database, config: Config, letter: Letter, clock: Callable[[], float]) -> None:
    has_link = config.address and (letter.path or letter.channel == "mail")
    fate: Later | Never | None = None
    try:
        _SENDERS[letter.channel](
            config, letter, f"{config.address}/campaigns/{letter.campaign_id}{letter.path}" if has_link else ""
        )
    except (Later, Never) as failure:
        _log.warning("A %s letter of campaign %d was not sent: %s", letter.channel, letter.campaign_id, failure)
        fate = failure
    except Exception as error:
        _log.error("A %s letter of campaign %d failed: %s", letter.channel, letter.campaign_id, type(error).__name__)
        fate = Later("")
    with database.writing() as db:
        if isinstance(fate, Later) and fate.seconds is not None:
            errands.postpone_letter(db, letter, clock() + fate.seconds, letter.attempts)
        elif isinstance(fate, Later) and letter.attempts + 1 < MOST_ATTEMPTS:
            errands.postpone_letter(db, letter, clock() + FIRST_PAUSE * 2**letter.attempts, letter.attempts + 1)
        else:
            table = Sitting(db, games.find_campaign(db, letter.campaign_id))
            errands.drop_letters(db, id=letter.id)
            if isinstance(fate, Gone) and table.campaign.webhook == letter.address:
                discord.set_webhook(table, config, "")
                notices.send(table, table.gms, Told.webhook_gone(), "/seats")
