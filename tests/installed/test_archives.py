"""The sdist and the wheel hold all that they should, and nothing else."""

import re
import sysconfig
import tarfile
from pathlib import PurePath
from zipfile import ZipFile

from tests.installed.building import project_files

PACKAGES = "switchscreen/", "render/", "net/", "systems/", "ecs/", "native/", "assets/"
CYTHON = ".pyx", ".pxd"


def names_in(wheel):
    with ZipFile(wheel) as archive:
        return set(archive.namelist())


def test_the_sdist_has_the_sources_the_manual_and_the_examples(sdist):
    with tarfile.open(sdist) as archive:
        names = {member.name.partition("/")[2] for member in archive if member.isfile()}
    folders = {n for n in project_files() if n.startswith((*PACKAGES, "docs/", "examples/"))}
    top = {"LICENSE", "README.md", "MANIFEST.in", "pyproject.toml", "setup.py"}
    generated = {"PKG-INFO", "setup.cfg"} | {name for name in names if ".egg-info/" in name}
    assert names - generated == folders | top


def test_the_wheel_has_every_file_of_the_packages_with_the_kernels_compiled(wheel):
    files = {name for name in project_files() if name.startswith(PACKAGES)}
    plain = {name for name in files if not name.endswith(CYTHON)}
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    kernels = {name.replace(".pyx", suffix) for name in files if name.endswith(".pyx")}
    assert {name for name in names_in(wheel) if ".dist-info/" not in name} == plain | kernels
    assert {f"{package}py.typed" for package in PACKAGES} <= plain


def test_the_wheels_metadata_has_our_licence_the_credits_and_every_other_licence(wheel):
    shipped = {name.partition(".dist-info/licenses/")[2] for name in names_in(wheel)} - {""}
    notice = re.compile(r"LICEN[CS]E|COPYRIGHT|CREDITS|OFL|Apache")
    assert shipped == {name for name in project_files() if notice.match(PurePath(name).name)}
    assert {"LICENSE", "assets/CREDITS.md", "assets/rpg/primo/LICENSE.txt"} <= shipped
