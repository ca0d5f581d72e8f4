import os
import shutil
import subprocess
import sys

import aiohttp
import pytest

from switchscreen.cli import main
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401


@pytest.fixture
def session(runner):  # noqa: F811
    async def make():
        return aiohttp.ClientSession()

    session = runner.run(make())
    yield session
    runner.run(session.close())


@pytest.fixture
def call(monkeypatch, capsys):
    """Runs the command line in this process, which is quicker where there is no server."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["switchscreen", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        return subprocess.CompletedProcess(arguments, ended.value.code, printed.out, printed.err)

    return call


@pytest.fixture(scope="package")
def display():
    """The environment of a desktop of its own."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", "-screen", "0", "800x600x24"]
    server = subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    with os.fdopen(reading) as announcement:
        yield {"DISPLAY": f":{announcement.readline().strip()}"}
    server.terminate()
    server.wait()
