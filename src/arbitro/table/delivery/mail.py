"""Sending by SMTP."""

import smtplib
import ssl
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

from arbitro.store.errands import Letter
from arbitro.table.config import Config
from arbitro.table.delivery.fates import Later, Never

_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_WAIT_SECONDS = 15


def send(config: Config, letter: Letter, link: str) -> None:
    if not config.smtp:
        return
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = config.sender, letter.address, letter.subject
    message["Date"], message["Auto-Submitted"] = formatdate(usegmt=True), "auto-generated"
    message["Message-ID"] = make_msgid(domain=parseaddr(config.sender)[1].rpartition("@")[2])
    message.set_content(f"{letter.body}\n\n{link}".strip(), cte="quoted-printable")
    try:
        with _connect(config.smtp) as server:
            server.send_message(message)
    except smtplib.SMTPRecipientsRefused as refusal:
        code = refusal.recipients[letter.address][0]
        raise (Never if code >= 500 else Later)(f"SMTP {code}") from None
    except OSError as error:
        raise Later(f"{type(error).__name__} {getattr(error, 'smtp_code', '')}".strip()) from None


def _connect(url: str) -> smtplib.SMTP:
    parts = urlsplit(url)
    host, port = parts.hostname or "", parts.port or _PORTS[parts.scheme]
    server = (
        smtplib.SMTP_SSL(host, port, timeout=_WAIT_SECONDS, context=ssl.create_default_context())
        if parts.scheme == "smtps"
        else smtplib.SMTP(host, port, timeout=_WAIT_SECONDS)
    )
    try:
        if parts.scheme == "smtp+starttls":
            server.starttls(context=ssl.create_default_context())
        if parts.username:
            server.login(unquote(parts.username), unquote(parts.password or ""))
    except OSError:
        server.close()
        raise
    return server
