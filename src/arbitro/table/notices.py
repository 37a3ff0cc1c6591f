"""Telling people what has happened: in the app, by mail and on Discord. All of it commits with what it tells of."""

import time
from collections.abc import Iterable, Sequence

from arbitro.message import Msg, Phrase, Phrases
from arbitro.store import errands, people
from arbitro.store.errands import Notice
from arbitro.store.seating import Seat
from arbitro.table.sitting import Sitting
from arbitro.text.formats import as_markdown
from arbitro.text.lines import Line, StatusRow


class Told(Phrases):
    prefix = "notice"

    joined = Phrase("{name} has joined the table.")
    left = Phrase("{name} has left the table.")
    posted = Phrase("{name} has posted.")
    whispered = Phrase("{name} has written to you in private.")
    published = Phrase("The story has moved on.")
    your_turn = Phrase("Round {round}: it is your turn to declare.")
    round_reminder = Phrase("Round {round} closes in {hours} h.")
    reopened = Phrase("Round {round} is open again.")
    round_ready = Phrase("Round {round} is ready for you to look over.")
    awaited = Phrase("The GM awaits your reply.")
    reply_reminder = Phrase("The GM awaits your reply within {hours} h.")
    all_replied = Phrase("Everyone has replied.")
    overdue = Phrase("The time for replies is up. Missing: {names}.")
    asked = Phrase("The GM has a question for {name}.")
    answered = Phrase("{name} has answered your question.")
    webhook_gone = Phrase("Discord no longer knows this campaign's webhook, so it has been removed.")


def send(table: Sitting, seats: Iterable[Seat], message: Msg, path: str) -> None:
    """Nobody is told of their own doing."""
    campaign, now = table.campaign, int(time.time())
    for seat in seats:
        if seat.user_id is None or seat.number == table.own_number:
            continue
        errands.add_notice(table.db, seat.number, Notice(campaign.id, now, False, path, message))
        user = people.find_user(table.db, seat.user_id)
        if user and user.email:
            text = " ".join(table.voice(user.language).say(message).split())
            subject = f"[{campaign.name}] {text}"
            errands.add_letter(table.db, campaign.id, "mail", user.email, now, subject=subject, body=text, path=path)


def announce(table: Sitting, lines: Sequence[Line], path: str, status: Sequence[StatusRow] = ()) -> None:
    """The channel is read by everyone, so it is given only what the public may see."""
    campaign, now = table.campaign, time.time()
    parts = [part for part in as_markdown(lines, status, table.voice()) if part] if campaign.webhook else []
    for number, part in enumerate(parts, 1):
        link = path if number == len(parts) else ""
        errands.add_letter(table.db, campaign.id, "discord", campaign.webhook, now, subject="", body=part, path=link)
