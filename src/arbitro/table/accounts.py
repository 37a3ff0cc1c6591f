"""The owner's account, and signing in."""

import secrets
import time
from functools import cache
from hashlib import sha256

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from arbitro.message import ArbitroError, _
from arbitro.store import people
from arbitro.store.people import User

SESSION_SECONDS = 90 * 24 * 3600
SHORTEST_PASSWORD = 8
LONGEST_NAME = 60
_hasher = PasswordHasher()


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def server_secret(db: Connection) -> str:
    if (secret := people.setting(db, "secret")) is None:
        people.put_setting(db, "secret", secret := secrets.token_urlsafe())
    return secret


def new_setup_token(db: Connection) -> str | None:
    """A token that makes the owner's account, for as long as there is none. It replaces any earlier one."""
    if people.owner(db):
        return None
    token = secrets.token_urlsafe()
    people.put_setting(db, "setup", digest(token))
    return token


def is_setup_token(db: Connection, token: str) -> bool:
    return secrets.compare_digest(people.setting(db, "setup") or "", digest(token))


def make_owner(db: Connection, token: str, name: str, password: str) -> User:
    if not is_setup_token(db, token):
        raise ArbitroError(_("This link has been used, or a newer one has replaced it."))
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise ArbitroError(_("A name has from 1 to {most} characters.", most=LONGEST_NAME))
    if len(password) < SHORTEST_PASSWORD:
        raise ArbitroError(_("A password has at least {least} characters.", least=SHORTEST_PASSWORD))
    people.put_setting(db, "setup", None)
    return people.add_user(db, name, _hasher.hash(password), is_owner=True)


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_urlsafe())


def verify(found: tuple[User, str] | None, password: str) -> User:
    """An unknown name takes as long as a wrong password, and gets the same answer."""
    try:
        _hasher.verify(found[1] if found else _decoy(), password)
    except VerificationError:
        found = None
    if found is None:
        raise ArbitroError(_("The name or the password is wrong."))
    return found[0]


def open_session(db: Connection, user: User) -> str:
    token, now = secrets.token_urlsafe(), int(time.time())
    people.add_session(db, digest(token), user, now, now + SESSION_SECONDS)
    return token


def find_session(db: Connection, token: str) -> tuple[User, bytes | None] | None:
    return people.session(db, digest(token), int(time.time()))
