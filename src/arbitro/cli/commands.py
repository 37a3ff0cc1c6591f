"""The `arbitro` command. Each subcommand imports what it needs when it runs, so that a roll starts quickly."""

import io
import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

Lang = Annotated[Literal["es", "en"], Parameter(help="The language of the output.")]
Json = Annotated[bool, Parameter(help="Print JSON.")]

app = App(
    name="arbitro", help="A referee for play-by-post role-playing games.", default_parameter=Parameter(negative=())
)


@app.command
def roll(
    *expression: Annotated[str, Parameter(allow_leading_hyphen=True, help="Such as 4d6kh3 or 1d20+5 ventaja.")],
    seed: Annotated[str | None, Parameter(help="Makes the faces repeat.")] = None,
    faces: Annotated[str | None, Parameter(help="Faces to use first, such as 3,5.")] = None,
    json: Json = False,
    lang: Lang = "es",
) -> int:
    """Roll dice."""
    from arbitro.cli.dice import print_roll

    return print_roll(" ".join(expression), seed, faces, json, lang)


@app.command
def run(
    files: Annotated[list[Path], Parameter(help="YAML or JSON.")], /, *, json: Json = False, lang: Lang = "es"
) -> int:
    """Play scenario files and print their logs."""
    from arbitro.cli.scenarios import print_runs

    return print_runs(files, json, lang)


@app.command
def rules(ruleset: str, /, *, json: Json = False, lang: Lang = "es") -> int:
    """Print a ruleset's rulebook, with its default options."""
    from arbitro.cli.rulebook import print_rulebook

    return print_rulebook(ruleset, json, lang)


@app.command
def new(
    ruleset: str,
    /,
    *,
    seed: Annotated[str | None, Parameter(help="Makes the character repeat.")] = None,
    json: Json = False,
    lang: Lang = "es",
) -> int:
    """Roll a whole character, and print it as a scenario's creature."""
    from arbitro.cli.newcomer import print_newcomer

    return print_newcomer(ruleset, seed, json, lang)


@app.command
def serve(
    *,
    demo: Annotated[bool, Parameter(help="Add a demo campaign, once.")] = False,
    port: Annotated[int, Parameter(help="0 picks a free one.")] = 8000,
    data: Annotated[Path | None, Parameter(help="The data folder; by default, the platform's usual one.")] = None,
    lang: Lang = "es",
) -> int:
    """Serve the web app on this machine."""
    from arbitro.cli.server import serve_app

    return serve_app(demo, port, data, lang)


read = app.command(App(name="read", help="Read what people paste: forum posts and stat blocks."))
read.command("arbitro.cli.posts:posts", name="posts", help="Read forum posts as declarations.")
read.command("arbitro.cli.creatures:creatures", name="creatures", help="Read stat blocks, sheets and tables.")


def main() -> None:
    # A terminal that lacks a character gets a question mark, not a traceback.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app()
