"""One campaign, open within one transaction."""

import time
from functools import cached_property
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from arbitro.engine.commands import Command
from arbitro.engine.cup import keyed_dice
from arbitro.engine.resolve import Outcome, read_command, resolve
from arbitro.engine.ruleset import find_ruleset
from arbitro.engine.state import State
from arbitro.message import _
from arbitro.store import games
from arbitro.store.games import Campaign
from arbitro.table.errors import Conflict, NotFound


class Table:
    def __init__(self, db: Connection, campaign: Campaign) -> None:
        self.db, self.campaign = db, campaign
        self.ruleset = find_ruleset(campaign.ruleset)
        self.screen = self.ruleset.screen

    @cached_property
    def state(self) -> State[Any, Any]:
        return self.state_at(self.campaign.head_id)

    def state_at(self, step_id: int) -> State[Any, Any]:
        state: State[Any, Any] | None = games.state_at(self.db, self.campaign, step_id, self.ruleset.state_type)
        if state is None:
            raise NotFound
        return state

    def creature(self, key: str) -> Any:
        if key not in self.state.creatures:
            raise Conflict(_("“{id}” is no longer in the game.", id=key))
        return self.state.creatures[key]

    def require_head(self, step_id: int) -> None:
        if step_id != self.campaign.head_id:
            raise Conflict(
                _("The game has changed since this page was opened. Nothing was applied: check it and send it again.")
            )

    def resolve(self, command: Command) -> Outcome:
        """What a command would do. Nothing is stored."""
        return resolve(self.ruleset, self.state, command, keyed_dice(self.campaign.dice_key))

    def apply(self, data: dict[str, Any]) -> Outcome:
        return self.publish(read_command(self.ruleset, data))

    def publish(self, command: Command, draft_slot: str | None = None) -> Outcome:
        outcome = self.resolve(command)
        entries = [replace(entry, choices=tuple(c for c in entry.choices if c.ruled)) for entry in outcome.entries]
        games.add_step(self.db, self.campaign, int(time.time()), draft_slot, command, entries, outcome.state)
        self.state = outcome.state
        return outcome
