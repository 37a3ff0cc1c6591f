"""The subcommands and their options. Each imports what it needs when it runs, so that all start quickly."""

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
def odds(
    *expression: Annotated[str, Parameter(allow_leading_hyphen=True, help="Dice, or a command with --scenario.")],
    scenario: Annotated[Path | None, Parameter(help="The game in which a command is asked about.")] = None,
    json: Json = False,
    lang: Lang = "es",
) -> int:
    """Give the exact odds of dice, or of a check, a save or a round's attacks."""
    from arbitro.cli.odds import print_answers, print_odds

    text = " ".join(expression)
    return print_answers(text, scenario, json, lang) if scenario else print_odds(text, json, lang)


@app.command
def simulate(
    file: Annotated[Path, Parameter(help="A scenario.")],
    /,
    *,
    fights: Annotated[int, Parameter(help="How many times to play it.")] = 1000,
    seed: Annotated[str | None, Parameter(help="Makes the answer repeat, with any number of workers.")] = None,
    workers: Annotated[int | None, Parameter(help="Processes; by default, one for each core.")] = None,
    tactic: Annotated[list[str] | None, Parameter(help="One for each side, such as party=weakest+tend.")] = None,
    json: Json = False,
    lang: Lang = "es",
) -> int:
    """Play a scenario's fight many times, and say how it goes."""
    from arbitro.cli.simulations import print_simulation

    return print_simulation(file, fights, seed, workers, tactic or [], json, lang)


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


app.command("arbitro.cli.server:serve", name="serve", help="Serve the web app.")
app.command("arbitro.cli.upkeep:backup", name="backup", help="Copy all of a server's data to one file.")
app.command("arbitro.cli.upkeep:restore", name="restore", help="Put a backup in the place of a server's data.")
app.command("arbitro.cli.upkeep:move_to_postgres", name="move-to-postgres", help="Copy SQLite's data to PostgreSQL.")
user = app.command(App(name="user", help="Look after a server's accounts."))
user.command("arbitro.cli.upkeep:reset", name="reset", help="Print a link that sets a new password.")

read = app.command(App(name="read", help="Read what people paste: forum posts and stat blocks."))
read.command("arbitro.cli.posts:posts", name="posts", help="Read forum posts as declarations.")
read.command("arbitro.cli.creatures:creatures", name="creatures", help="Read stat blocks, sheets and tables.")
