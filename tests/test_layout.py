"""Promises about the shape of the code that import-linter cannot state."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PUBLIC_TWIN = {"ecs": "switchscreen", "ecs.ui": "switchscreen.ui", "native": "switchscreen.kernels"}


def imports(file):
    """Each (module, name) that a file imports; the name is None for a whole module."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)


def test_our_games_use_only_platform_names_that_plug_ins_get_too():
    used = {
        (module, name)
        for file in (ROOT / "systems").rglob("*.py")
        for module, name in imports(file)
        if module.split(".")[0] in ("ecs", "native", "assets")
    } - {
        ("assets", "ROOT")  # Their own data's folder, as `Path(__file__).parent` is a plug-in's
    }
    assert len(used) > 40
    private = [
        (module, name)
        for module, name in used
        if module not in PUBLIC_TWIN or name not in import_module(PUBLIC_TWIN[module]).__all__
    ]
    assert private == []


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.py")), ids=lambda p: p.name)
def test_an_example_imports_only_switchscreen_and_the_standard_library(example):
    modules = {module for module, _ in imports(example)}
    strangers = {
        module for module in modules if module.split(".")[0] not in sys.stdlib_module_names
    }
    assert strangers
    games = {"switchscreen.games", "switchscreen.games.insectoid", "switchscreen.games.techne"}
    assert strangers <= {*PUBLIC_TWIN.values(), *games}


def test_playing_a_match_from_python_loads_no_window_and_no_server():
    program = (
        "import sys, switchscreen\n"
        "switchscreen.new_match('insectoid', seats=2, seed=1).view(0).to_json()\n"
        "print(sorted({'arcade', 'pyglet', 'aiohttp', 'bleak'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert result.stdout.strip() == b"[]"
