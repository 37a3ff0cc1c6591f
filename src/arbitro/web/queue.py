"""Pages are drawn in the order in which they were asked for.

Python runs one thread at a time and does not choose fairly, so many at once finish no sooner, and some far later.
"""

import asyncio

from litestar.types import ASGIApp, Message, Receive, Scope, Send

# The second draws while the first waits for the database.
_AT_ONCE = 2
_LONGEST_TURN = 0.1


def queued(app: ASGIApp) -> ASGIApp:
    """A slow request, such as an export or a stream, goes on without its turn, and so keeps nobody waiting."""
    turns = asyncio.Semaphore(_AT_ONCE)

    async def queue(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or scope["path"].startswith(("/static/", "/health")):
            return await app(scope, receive, send)
        await turns.acquire()
        has_turn = True

        def give_way() -> None:
            nonlocal has_turn
            if has_turn:
                has_turn = False
                timer.cancel()
                turns.release()

        async def answer(message: Message) -> None:
            give_way()
            await send(message)

        timer = asyncio.get_running_loop().call_later(_LONGEST_TURN, give_way)
        try:
            await app(scope, receive, answer)
        finally:
            give_way()

    return queue
