"""Follows docs/tutorial.md word for word, but for pip, which needs a network."""

import os
import re
import shlex
import subprocess
import sys
import tomllib

from PIL import Image

from tests.program import PATIENCE, ROOT

STEPS = re.compile(r"(?:Write|Change) `([^`]+)`|```(console|python|diff)\n(.*?)```", re.DOTALL)


class Reader:
    def __init__(self, folder):
        self.folder, self.site = folder, folder / "site"
        self.paths = [self.site]
        self.said = []

    def type(self, line, expected):
        program, *arguments = shlex.split(line)
        if program == "cd":
            self.folder /= arguments[0]
        elif program == "pip":
            self.install()
        else:
            result = self.run(program, *arguments)
            assert result.returncode == (2 if expected else 0), result.stdout + result.stderr
            assert expected in result.stderr
            self.said.append(result.stdout)

    def run(self, module, *arguments):
        return subprocess.run(
            [sys.executable, "-m", module, *arguments],
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, self.paths))},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def install(self):
        """What an editable install leaves behind."""
        project = tomllib.loads((self.folder / "pyproject.toml").read_text())["project"]
        ((group, entries),) = project["entry-points"].items()
        record = self.site / f"{project['name']}-{project['version']}.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text(f"Name: {project['name']}\n")
        lines = [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
        (record / "entry_points.txt").write_text("\n".join(lines))
        self.paths.append(self.folder / "src")

    def patch(self, name, diff):
        def side(left_out):
            return "".join(line[1:] for line in diff.splitlines(True) if line[0] != left_out)

        text = (self.folder / name).read_text()
        assert text.count(side("+")) == 1
        (self.folder / name).write_text(text.replace(side("+"), side("-")))


def test_the_tutorial_can_be_followed(tmp_path):
    reader, file = Reader(tmp_path), ""
    for named, kind, block in STEPS.findall((ROOT / "docs" / "tutorial.md").read_text()):
        file = named or file
        if kind == "python":
            (reader.folder / file).write_text(block)
        elif kind == "diff":
            reader.patch(file, block)
        for line, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            reader.type(line, expected)
    assert re.findall(r"(\d+) passed", "".join(reader.said)) == ["11", "12"]
    assert len(Image.open(reader.folder / "table.png").getcolors(10**6)) > 500
    for check in (("check", "."), ("format", "--check", ".")):
        assert not (result := reader.run("ruff", *check)).returncode, result.stdout
