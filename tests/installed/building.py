"""Builds packages and environments from what the development environment has, with no download."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from tests.program import ROOT

_MAKE_SDIST = "import sys, setuptools.build_meta as backend; backend.build_sdist(sys.argv[1])"


def call(*command, **options):
    """Run a command that must succeed, and give its standard output."""
    words = list(map(str, command))
    done = subprocess.run(words, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{words}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def project_files():
    """What a clone would hold if everything were committed now."""
    names = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    return {name for name in names.split("\0") if (ROOT / name).is_file()}


def build_sdist(folder):
    """From a copy, since setuptools would also take what an earlier build listed."""
    source = folder / "source"
    for name in project_files():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    call(sys.executable, "-c", _MAKE_SDIST, folder, cwd=source)
    shutil.rmtree(source)
    [sdist] = folder.glob("*.tar.gz")
    return sdist


def build_wheel(source, folder):
    options = "--no-build-isolation", "--no-deps", "--no-index", "--no-cache-dir", "-w", folder
    unoptimised = os.environ | {"CFLAGS": f"{sysconfig.get_config_var('CFLAGS')} -O0"}
    call(sys.executable, "-m", "pip", "wheel", *options, source, env=unoptimised)
    [wheel] = folder.glob("*.whl")
    return wheel


class Environment:
    """An empty virtual environment in `folder`, whose programs run there, with no Node."""

    def __init__(self, folder):
        self.folder = folder
        self.bin = folder / "venv" / "bin"
        self.python = self.bin / "python"
        venv.create(self.bin.parent, symlinks=True)
        [self.packages] = self.bin.parent.glob("lib/*/site-packages")
        self.changes = {"PATH": str(self.bin), "PYTHONPATH": None}

    def run(self, program, *arguments, cwd=None):
        merged = {k: v for k, v in (os.environ | self.changes).items() if v is not None}
        return call(self.bin / program, *arguments, cwd=cwd or self.folder, env=merged)

    def install(self, *arguments):
        call(sys.executable, "-m", "pip", "--python", self.python, "install", *arguments)

    def borrow(self, requirements, extras=()):
        """Link in our copies of these requirements and of theirs, so an undeclared import fails."""
        for needed in map(Requirement, requirements or ()):
            marker = needed.marker
            if marker and not any(marker.evaluate({"extra": each}) for each in ("", *extras)):
                continue
            ours = distribution(needed.name)
            assert needed.specifier.contains(ours.version, prereleases=True), needed
            tops = {Path(file).parts[0] for file in ours.files} - {"..", "__pycache__"}
            missing = [top for top in tops if not (self.packages / top).exists()]
            for top in missing:
                (self.packages / top).symlink_to(ours.locate_file(top))
            if missing or needed.extras:
                self.borrow(ours.requires, needed.extras)
