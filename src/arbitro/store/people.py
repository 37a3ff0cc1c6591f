"""Queries about users, their sessions and their submitted forms, and the server's own settings."""

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from arbitro.store.schema import sessions, settings, submissions, users


class User(Struct, frozen=True):
    id: int
    name: str
    is_owner: bool


_USER = (users.c.id, users.c.name, users.c.is_owner)


def setting(db: Connection, key: str) -> str | None:
    value: str | None = db.scalar(select(settings.c.value).where(settings.c.key == key))
    return value


def put_setting(db: Connection, key: str, value: str | None) -> None:
    db.execute(delete(settings).where(settings.c.key == key))
    if value is not None:
        db.execute(insert(settings).values(key=key, value=value))


def owner(db: Connection) -> User | None:
    row = db.execute(select(*_USER).where(users.c.is_owner)).first()
    return User(*row) if row else None


def add_user(db: Connection, name: str, password_hash: str, is_owner: bool) -> User:
    values = {"name": name, "login": name.casefold(), "password_hash": password_hash, "is_owner": is_owner}
    return User(*db.execute(insert(users).values(values).returning(*_USER)).one())


def credentials(db: Connection, name: str) -> tuple[User, str] | None:
    row = db.execute(select(users.c.password_hash, *_USER).where(users.c.login == name.casefold())).first()
    return (User(*row[1:]), row[0]) if row else None


def add_session(db: Connection, token_hash: str, user: User, now: int, expires_at: int) -> None:
    db.execute(delete(sessions).where(sessions.c.expires_at <= now))
    db.execute(insert(sessions).values(token_hash=token_hash, user_id=user.id, expires_at=expires_at))


def session(db: Connection, token_hash: str, now: int) -> tuple[User, bytes | None] | None:
    query = (
        select(sessions.c.flash, *_USER)
        .join(users)
        .where(sessions.c.token_hash == token_hash, sessions.c.expires_at > now)
    )
    row = db.execute(query).first()
    return (User(*row[1:]), row[0]) if row else None


def set_flash(db: Connection, token_hash: str, flash: bytes | None) -> None:
    db.execute(update(sessions).where(sessions.c.token_hash == token_hash).values(flash=flash))


def drop_session(db: Connection, token_hash: str) -> None:
    db.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


def submitted(db: Connection, user: User, token: str) -> str | None:
    """Where the form with this token led, if it has been sent before."""
    query = select(submissions.c.location).where(submissions.c.user_id == user.id, submissions.c.token == token)
    location: str | None = db.scalar(query)
    return location


def add_submission(db: Connection, user: User, token: str, location: str) -> None:
    db.execute(insert(submissions).values(user_id=user.id, token=token, location=location))
