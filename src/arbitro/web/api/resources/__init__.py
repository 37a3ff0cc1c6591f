"""The API's operations, in the order in which its page lists them."""

from arbitro.web.api.resources import account, campaigns, characters, drafts, game, posts, scenes, seats, turns

RESOURCES = [part.API for part in (account, campaigns, seats, scenes, posts, characters, turns, drafts, game)]
OPERATIONS = [operation for resource in RESOURCES for operation in resource.operations]
