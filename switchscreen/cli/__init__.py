"""The command line. Its commands are public; its modules are not.

Each command imports what only it needs, so that `--help` and `simulate` start quickly.
"""

import sys

import typer

from ecs import PluginError
from switchscreen.cli import hosting
from switchscreen.cli.mistakes import Mistake
from switchscreen.saves.errors import SaveError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(hosting.lobby)
for command in (hosting.play, hosting.serve):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="switchscreen")
    except (Mistake, PluginError, SaveError) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
