"""The command line. Its commands are public; its modules are not.

The server and the graphics are imported by the commands that use them, so the rest start quickly.
"""

import sys

import typer

from ecs import PluginError
from net.addresses import CannotListen
from render.link import NoDisplay
from switchscreen.cli import (
    bench,
    devices,
    doctor,
    exporting,
    hosting,
    importing,
    new,
    replay,
    screenshot,
    simulate,
)
from switchscreen.cli.mistakes import Mistake
from switchscreen.program.table import TableCrashed
from switchscreen.saves.errors import SaveError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(hosting.lobby)
for command in (
    hosting.play,
    hosting.serve,
    simulate.simulate,
    bench.bench,
    replay.replay,
    screenshot.screenshot,
    exporting.export,
    new.new,
    devices.devices,
    doctor.doctor,
):
    app.command()(command)
app.command("import")(importing.import_file)


def main() -> None:
    try:
        app(prog_name="switchscreen")
    except (Mistake, PluginError, SaveError, CannotListen, NoDisplay) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except TableCrashed as error:
        print(error, file=sys.stderr)
        sys.exit(1)
