"""A campaign's Discord webhook: which addresses are taken, and sending to one."""

import re

import httpx

from arbitro.engine.errors import InputError
from arbitro.message import _
from arbitro.store import errands, games
from arbitro.store.errands import Letter
from arbitro.table.config import Config
from arbitro.table.delivery.fates import Gone, Later, Never
from arbitro.table.sitting import Sitting
from arbitro.text.formats import DISCORD_LIMIT, discord_length

_OWN = re.compile(
    r"https://((ptb|canary)\.)?discord(app)?\.com/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?", re.A
)
_OTHER = re.compile(r"https?://([\w.:\[\]-]+)/[\w/.~=&?-]*", re.A)
_WAIT_SECONDS, _LONGEST_PAUSE = 15, 24 * 3600


def is_allowed(config: Config, address: str) -> bool:
    other = _OTHER.fullmatch(address)
    return bool(_OWN.fullmatch(address) or (other and other[1].lower() in config.webhook_hosts))


def set_webhook(table: Sitting, config: Config, address: str) -> None:
    """A blank one removes it. What was waiting for the old one is dropped."""
    if address and not is_allowed(config, address):
        raise InputError(_("That is not the address of a Discord webhook, such as https://discord.com/api/webhooks/…"))
    errands.drop_letters(table.db, campaign_id=table.campaign.id, channel="discord")
    table.campaign.webhook = address
    games.save_campaign(table.db, table.campaign)


def send(config: Config, letter: Letter, link: str) -> None:
    if not is_allowed(config, letter.address):
        raise Never("the host is not allowed")
    linked = f"{letter.body}\n<{link}>"
    content = linked if link and discord_length(linked) <= DISCORD_LIMIT else letter.body
    address = httpx.URL(letter.address).copy_set_param("wait", "true")
    try:
        reply = httpx.post(address, json={"content": content, "allowed_mentions": {"parse": []}}, timeout=_WAIT_SECONDS)
    except httpx.HTTPError as error:
        raise Later(type(error).__name__) from None
    why = f"HTTP {reply.status_code}"
    if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
        raise Later(why, _pause(reply))
    if reply.status_code in (httpx.codes.NOT_FOUND, httpx.codes.UNAUTHORIZED):
        raise Gone(why)
    if not reply.is_success:
        raise Later(why) if reply.is_server_error else Never(why)


def _pause(reply: httpx.Response) -> float | None:
    try:
        seconds = float(reply.json()["retry_after"])
    except (ValueError, KeyError, TypeError):
        header = reply.headers.get("Retry-After", "")
        return min(float(header), _LONGEST_PAUSE) if header.isdecimal() else None
    return min(seconds, _LONGEST_PAUSE) if seconds >= 0 else None
