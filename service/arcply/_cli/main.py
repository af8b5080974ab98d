"""The commands, and how their errors reach a person."""

import io
import os
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from arcply._cli import any_route, exercises, lti, signing_keys
from arcply._cli.output import note
from arcply._cli.servers import SERVER_COMMANDS
from arcply._cli.topics import commands_by_topic
from arcply._core.errors import InputError
from arcply._matches.command import check_bot, confine, match
from arcply_client.wire import ArcplyError, InvalidRequest

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def _options(show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Answer keys for search, game trees, constraints, logic, probability and decisions; best moves for bots."""
    if show_version:
        from importlib.metadata import version  # it is slow to import

        print(f"arcply {version('arcply')}")
        raise typer.Exit


class _EachOptionOnce(TyperCommand):
    """Refuses `--given A --given B`, of which the parser would keep only the last."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given = self.make_parser(ctx).parse_args(args=list(args))[2]
        for option in given:
            if not (option.multiple or getattr(option, "is_flag", False)) and given.count(option) > 1:
                raise InputError(
                    "is given twice; give it once, with commas between the items of a list", option.opts[0]
                )
        return super().parse_args(ctx, args)


_COMMANDS: list[Callable[..., None]] = [
    *(command for topic in commands_by_topic().values() for command in topic.commands),
    *(match, check_bot, confine),
    *(exercises.exercise, exercises.export, exercises.grade, signing_keys.rotate_key, any_route.call),
]
for _command in _COMMANDS:
    app.command(cls=_EachOptionOnce)(_command)
for _name, _command in SERVER_COMMANDS.items():
    app.command(_name)(_command)
app.add_typer(lti.app, name="lti")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        lacks_symbols = sys.stdout.encoding in ("ascii", "cp1252")  # the C locale; and on Windows, a pipe or a file
        sys.stdout.reconfigure(encoding="utf-8" if lacks_symbols else None, errors="replace")
    try:
        app(prog_name="arcply")
    except (InputError, ArcplyError) as error:
        note(f"error: {error}")
        sys.exit(2 if isinstance(error, (InputError, InvalidRequest)) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on its way out
