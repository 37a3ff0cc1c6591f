"""Printing results and errors."""

import json
import sys

from arbitro.message import Msg
from arbitro.text.voice import Voice


def print_json(data: object) -> None:
    print(json.dumps(data))


def fail(message: Msg, voice: Voice, as_json: bool = False) -> int:
    """Reports an error, and gives the exit status."""
    if as_json:
        print_json({"error": voice.say(message)})
    else:
        print(voice.say(message), file=sys.stderr)
    return 1
