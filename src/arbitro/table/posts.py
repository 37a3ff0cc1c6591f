"""Writing, editing and deleting posts. A post's rolls and recipients are fixed when it is made."""

import re
import time
from itertools import groupby
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from arbitro.engine.errors import InputError
from arbitro.engine.keys import Record
from arbitro.engine.names import spellings
from arbitro.message import _
from arbitro.store import errands, story
from arbitro.store.seating import Seat
from arbitro.store.story import Body, Post, Version
from arbitro.table import access, deadlines, images, limits, notices, post_rolls, scenes, timeline
from arbitro.table.errors import Conflict, Forbidden
from arbitro.table.notices import Told
from arbitro.table.post_rolls import Call
from arbitro.table.sitting import Sitting, seat_reader
from arbitro.text.lines import Line
from arbitro.text.prose import ROLL, folded
from arbitro.text.views import THE_PUBLIC
from arbitro.text.voice import Span

MOST_VERSIONS, MOST_IMAGES = 100, 6
_ROLL_AFTER_GAP = re.compile(r"(\s{0,4})" + ROLL.pattern)


class Words(Record, frozen=True, kw_only=True):
    """Markdown. `notes` are out of character, and `image_text` describes an image that comes with them."""

    text: str = ""
    notes: str = ""
    image_text: Annotated[str, Meta(max_length=300)] = ""


class Writing(Words, frozen=True, kw_only=True):
    """A new post, as the creature `speaker` or out of character.

    With `to` or `to_gm`, only those seats and the GM read it. With `awaits_hours`, a GM's post awaits replies.
    """

    speaker: str = ""
    to: tuple[int, ...] = ()
    to_gm: bool = False
    awaits_hours: Annotated[int, Meta(ge=0, le=720)] = 0

    @property
    def calls(self) -> list[Call]:
        return post_rolls.calls_in(f"{self.text}\n{self.notes}")


def speaker_of(table: Sitting, writing: Writing) -> Any | None:
    return access.own_creature(table, writing.speaker) if writing.speaker else None


def write(table: Sitting, scene_number: int, writing: Writing, picture: bytes | None = None) -> Post:
    access.require_open(table, scenes.find(table, scene_number))
    if not (writing.text or writing.notes or picture):
        raise InputError(_("The post is empty."))
    limits.spend(table.db, limits.POSTS, table.seat.user_id)
    speaker, key, now = speaker_of(table, writing), timeline.new_key(), int(time.time())
    to = _recipients(table, writing, picture is not None)
    body = Body(
        versions=(Version(now, writing.text, writing.notes),),
        speaker=speaker.id if speaker else "",
        name=speaker.name if speaker else "",
        to=to,
        rolls=post_rolls.roll(table, speaker, writing.calls, key),
        images=_attached(table, picture, writing),
    )
    post = Post(0, key, scene_number, table.seat.number, None, now, False, body)
    readers = _readers(table, post)
    to_tell = [seat for seat in readers if to is not None or not story.unread(table.db, table.reader_of(seat))]
    names = None if to is None else [seat_reader(number) for number in (*to, table.seat.number)]
    story.add_post(table.db, table.campaign.id, post, _searchable(body), names)
    deadlines.stop_awaiting(table, table.seat, scene_number)
    awaited = _await(table, post, readers, writing.awaits_hours)
    _tell(table, post, [seat for seat in to_tell if seat not in awaited])
    table.wake(readers)
    return post


def _recipients(table: Sitting, writing: Writing, has_picture: bool) -> tuple[int, ...] | None:
    for number in writing.to:
        if number not in table.seats:
            raise InputError(_("there is no seat {number}.", number=number), ("to",))
    # With nothing in it that others may see, even its being there is kept from them.
    is_all_secret = not (has_picture or without_secret_rolls(writing.text + writing.notes).strip())
    if is_all_secret:
        return ()
    return tuple(sorted(set(writing.to))) if writing.to or writing.to_gm else None


def without_secret_rolls(text: str) -> str:
    def kept(found: re.Match[str]) -> str:
        return found[0] if post_rolls.call_of(found[2]).secrecy == "open" else ""

    return (_ROLL_AFTER_GAP.sub(kept, text) if "[[" in text else text).strip()


def public_versions(body: Body) -> list[Version]:
    """Without their secret rolls, and without the edits that touched nothing else."""
    shown = (Version(old.at, without_secret_rolls(old.text), without_secret_rolls(old.notes)) for old in body.versions)
    return [next(alike) for _words, alike in groupby(shown, lambda version: (version.text, version.notes))]


def _attached(table: Sitting, picture: bytes | None, words: Words) -> tuple[tuple[str, str], ...]:
    return ((images.keep(table, picture, images.ILLUSTRATION), words.image_text),) if picture else ()


def _readers(table: Sitting, post: Post) -> list[Seat]:
    to = post.body.to
    return [s for s in table.taken_seats if to is None or s.role == "gm" or s.number in (*to, post.seat)]


def _searchable(body: Body) -> str:
    latest = body.versions[-1]
    words = "\n".join((*spellings(body.name), latest.text, latest.notes))
    return "" if body.is_deleted else folded(ROLL.sub(" ", words))


def _await(table: Sitting, post: Post, readers: list[Seat], hours: int) -> list[Seat]:
    if not hours:
        return []
    access.require(table, "run")
    if not (players := [seat for seat in readers if seat.role == "player"]):
        raise Conflict(_("No player would read this post, so there is no reply to await."))
    deadlines.await_replies(table, post.key, post.scene, players, hours)
    return players


def _tell(table: Sitting, post: Post, seats: list[Seat]) -> None:
    """Of open posts, a seat hears only of the first that it has not read."""
    name, path = post.body.name or table.seat.name, f"/scenes/{post.scene}"
    notices.send(table, seats, Told.posted(name=name) if post.body.to is None else Told.whispered(name=name), path)
    if post.body.to is None and table.campaign.webhook:
        voice, text = table.voice(), without_secret_rolls(post.body.versions[-1].text)
        rolled = (entry for roll in post.body.rolls if roll.secrecy == "open" for entry in roll.entries)
        results = [Span(voice.say(entry.message)) for entry in THE_PUBLIC.entries(rolled)]
        parts = [Line("heading", [Span(voice.say(name))], []), Line("narration", [Span(text)], [])]
        notices.announce(table, [*parts, *(Line("mechanics", [span], []) for span in results)], path)


def edit(table: Sitting, post: Post, words: Words, picture: bytes | None = None) -> None:
    """Brackets written now roll nothing, and taking them out takes no roll away."""
    if not access.may_edit(table, post):
        raise Forbidden(_("Only its author can edit a post."))
    access.require_open(table, scenes.find(table, post.scene))
    if not (words.text or words.notes or picture or post.body.images):
        raise InputError(_("The post is empty."))
    limits.spend(table.db, limits.POSTS, table.seat.user_id)
    body, version = post.body, Version(int(time.time()), words.text, words.notes)
    if (version.text, version.notes) != (body.versions[-1].text, body.versions[-1].notes):
        body = replace(body, versions=(*body.versions, version))
    body = replace(body, images=body.images + _attached(table, picture, words))
    if len(body.versions) > MOST_VERSIONS or len(body.images) > MOST_IMAGES:
        raise Conflict(
            _("A post has at most {versions} versions and {images} images.", versions=MOST_VERSIONS, images=MOST_IMAGES)
        )
    _rewrite(table, post, body)


def delete(table: Sitting, post: Post) -> None:
    """Its words go from view. Its rolls stay."""
    if not access.may_delete(table, post):
        raise Forbidden(_("Only its author or the GM can delete a post."))
    errands.drop_deadline(table.db, table.campaign.id, post.key)
    _rewrite(table, post, replace(post.body, is_deleted=True))


def _rewrite(table: Sitting, post: Post, body: Body) -> None:
    story.rewrite_post(table.db, table.campaign.id, post, body, _searchable(body))
    was, now = (replace(each, versions=tuple(public_versions(each))) for each in (post.body, body))
    table.wake(seat for seat in _readers(table, post) if was != now or seat.role == "gm" or seat.number == post.seat)
