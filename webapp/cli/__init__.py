"""The `spymaster` command. Modules here handle arguments and output, and nothing else."""

import io
import os
import sys
from pkgutil import resolve_name

import click

from printables.errors import PrintError
from webapp.cli.escapes import printable, without_escapes
from webapp.config import Settings
from webapp.errors import InputError

COMMANDS = {
    "serve": "serve:serve",
    "key": "key:key",
    "export-site": "site:export_site",
    "print": "printing:print_group",
    "words": "words:words",
    "lists": "lists:lists",
    "referee": "referee:referee",
    "read-photo": "photo:read_photo",
}
ADVISOR_COMMANDS = {
    "advise": "advisor:advise",
    "guess": "advisor:guess",
    "lexicon": "lexicon:lexicon",
}


class LazyCommands(click.Group):
    """Imports only the command that runs, so that none waits for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *(ADVISOR_COMMANDS if Settings.from_env().advisor else ())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = resolve_name(
            f"{__name__}.{(COMMANDS | ADVISOR_COMMANDS)[cmd_name]}"
        )
        return command


@click.group(cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="spymaster")
@click.pass_context
def spymaster(ctx: click.Context) -> None:
    """Key cards, printed editions and clues for Codenames. An unofficial companion."""
    ctx.obj = Settings.from_env()


def main(args: list[str] | None = None) -> int:
    """Run a command. Whatever it refuses becomes one line on stderr."""
    # Whatever the locale, so that no word or symbol is lost on its way into a file or a pipe.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    with without_escapes(sys.argv[1:] if args is None else args):
        return _run(args)


def _run(args: list[str] | None) -> int:
    try:
        return int(spymaster.main(args, "spymaster", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        return _refuse(error.format_message(), error.exit_code)
    except (InputError, PrintError) as error:
        return _refuse(str(error))
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        return _refuse(f"{where}{error.strerror or error}")
    except (click.Abort, KeyboardInterrupt):
        return 130


def _refuse(message: str, status: int = 1) -> int:
    print("spymaster:", printable(" ".join(message.split())), file=sys.stderr)
    return status
