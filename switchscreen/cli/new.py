"""`switchscreen new`."""

import keyword
import re
import shlex
import shutil
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument

from assets import ROOT
from switchscreen.cli.mistakes import Mistake
from switchscreen.plugins import load_catalog

_STARTER = ROOT / "starter"


def new(
    folder: Annotated[
        Path, Argument(metavar="NAME", help="The new folder. Its name is the game's.")
    ],
) -> None:
    """Write a small working game, with its tests, as a package to make your own."""
    name = folder.resolve().name.lower().replace("-", "_")
    _require_free(name)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Mistake(f"{folder} is there already. Choose another name, or move it away.")
        with TemporaryDirectory() as draft:
            _write(Path(draft), name)
            folder.mkdir(parents=True, exist_ok=True)
            for part in Path(draft).iterdir():
                shutil.move(part, folder)
    except OSError as error:
        raise Mistake(f"{folder} could not be written: {error.strerror or error}.") from error
    steps = [
        f"cd {shlex.quote(str(folder))}",
        'pip install --editable ".[test]"',
        "pytest",
        f"switchscreen play {name} --bots 2",
    ]
    print(f"Wrote the game {name}. Next:", *steps, sep="\n    ")


def _require_free(name: str) -> None:
    if not re.fullmatch(r"[a-z]([a-z0-9_]*[a-z0-9])?", name) or keyword.iskeyword(name):
        raise Mistake(f"Name it like gems or gem_hunt, with letters and digits: not {name!r}.")
    if name in load_catalog():
        raise Mistake(f"There is already a game named {name}. Choose another name.")
    if (spec := find_spec(name)) and spec.origin:
        raise Mistake(f"Python already has a module named {name}. Choose another name.")


def _write(folder: Path, name: str) -> None:
    words = {"starter": name, "Starter": name.replace("_", " ").title()}

    def renamed(text: str) -> str:
        return re.sub("|".join(words), lambda found: words[found[0]], text)

    for file in _STARTER.rglob("*"):
        if file.suffix in (".py", ".toml", ".md", ".png"):
            target = folder / renamed(file.relative_to(_STARTER).as_posix())
            target.parent.mkdir(parents=True, exist_ok=True)
            data = file.read_bytes()
            target.write_bytes(data if file.suffix == ".png" else renamed(data.decode()).encode())
