"""A post as one seat may read it. Pages, the API and the chronicle show posts only from here."""

import time

from msgspec import Struct

from arbitro.engine.log import Entry
from arbitro.message import Text
from arbitro.store.story import Post, PostRoll, Secrecy, Version
from arbitro.table import access
from arbitro.table.post_rolls import call_of, vet
from arbitro.table.posts import Writing, public_versions, speaker_of
from arbitro.table.sitting import Sitting
from arbitro.text.prose import ROLL


class SeenRoll(Struct, frozen=True):
    """Its `total` is None, and it has no entries, for the author of a blind roll."""

    source: str
    what: str
    label: str
    secrecy: Secrecy
    total: int | None
    entries: list[Entry]


class SeenPost(Struct, frozen=True, kw_only=True):
    """Something written, or with `is_step`, a published step. `to` names the readers of a private one, but the GM."""

    key: str
    scene: int
    posted_at: int
    is_step: bool = False
    is_minor: bool = False
    entries: list[Entry] = []
    author: str = ""
    is_by_gm: bool = False
    speaker: str = ""
    name: Text = ""
    portrait: str = ""
    to: list[str] | None = None
    versions: list[Version] = []
    rolls: list[SeenRoll] = []
    images: tuple[tuple[str, str], ...] = ()
    is_deleted: bool = False
    may_edit: bool = False
    may_delete: bool = False

    @property
    def latest(self) -> Version | None:
        return self.versions[-1] if self.versions and not self.is_deleted else None

    def rolls_at(self, version: Version) -> tuple[list[SeenRoll | str], list[SeenRoll | str]]:
        """For the text and for the notes, the roll at each pair of brackets, or its source if it rolled nothing."""
        left = list(self.rolls)

        def matched(source: str) -> SeenRoll | str:
            index = next((index for index, roll in enumerate(left) if roll.source == source), None)
            return source if index is None else left.pop(index)

        return [*map(matched, ROLL.findall(version.text))], [*map(matched, ROLL.findall(version.notes))]


def seen(table: Sitting, post: Post) -> SeenPost:
    if post.step_id is not None:
        entries = table.viewer.entries(post.entries)
        return SeenPost(
            key=post.key,
            scene=post.scene,
            posted_at=post.posted_at,
            is_step=True,
            is_minor=post.is_minor,
            entries=entries,
        )
    body, author, is_privy = post.body, table.seats[post.seat or 0], access.is_privy(table, post)
    return SeenPost(
        key=post.key,
        scene=post.scene,
        posted_at=post.posted_at,
        author=author.name,
        is_by_gm=author.role == "gm",
        speaker=body.speaker,
        name=body.name,
        portrait=table.character(body.speaker).portrait,
        to=None if body.to is None else [table.seats[number].name for number in body.to],
        versions=list(body.versions) if is_privy else [] if body.is_deleted else public_versions(body),
        rolls=[_roll(table, post, roll) for roll in body.rolls if is_privy or roll.secrecy == "open"],
        images=() if body.is_deleted else body.images,
        is_deleted=body.is_deleted,
        may_edit=access.may_edit(table, post),
        may_delete=access.may_delete(table, post),
    )


def _roll(table: Sitting, post: Post, roll: PostRoll) -> SeenRoll:
    call = call_of(roll.source)
    if access.sees_result(table, post, roll):
        return SeenRoll(
            roll.source, call.what, call.label, roll.secrecy, roll.total, table.viewer.entries(roll.entries)
        )
    return SeenRoll(roll.source, call.what, call.label, roll.secrecy, None, [])


def unsent(table: Sitting, writing: Writing) -> SeenPost:
    """How a post would look. Its rolls are checked, and not made."""
    speaker, now = speaker_of(table, writing), int(time.time())
    vet(table, speaker, writing.calls)
    return SeenPost(
        key="",
        scene=0,
        posted_at=now,
        author=table.seat.name,
        is_by_gm=table.seat.role == "gm",
        name=speaker.name if speaker else "",
        portrait=table.character(writing.speaker).portrait,
        versions=[Version(now, writing.text, writing.notes)],
        rolls=[SeenRoll(call.source, call.what, call.label, call.secrecy, None, []) for call in writing.calls],
    )
