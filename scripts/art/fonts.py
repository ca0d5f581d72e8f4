"""Inter, cut down to the scripts that the console shows."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PACKAGE = "inter-ui@4.1.1"
WEIGHTS = ("Regular", "Bold")
RANGES = {
    "Latin and Latin Extended": "20-7E,A0-24F,2BB-2BC,2C6-2DD,300-30C,323,326-328,1E00-1EFF",
    "Greek": "370-3FF",
    "Cyrillic": "400-52F",
    "punctuation": "2002-2027,202F-203A,2044,20AC,2116,2122",
    "arrows": "2190-2199,21A9-21AA,21BA-21BB",
    "signs": "2212,221E,2248,2260,2264-2265,25B2,25B6,25BC,25C0,25CB,25CF,2605-2606,2713,2717",
}


def write_fonts(folder: Path) -> None:
    """Fetch Inter with npm, and write each weight as TTF and WOFF2 beside its licence."""
    with tempfile.TemporaryDirectory() as download:
        subprocess.check_output(["npm", "pack", "--loglevel=error", PACKAGE], cwd=download)
        with tarfile.open(next(Path(download).glob("*.tgz"))) as archive:
            (folder / "OFL.txt").write_bytes(_read(archive, "LICENSE.txt"))
            for weight in WEIGHTS:
                font = _cut_down(_read(archive, f"web/Inter-{weight}.woff2"))
                for flavor in (None, "woff2"):
                    font.flavor = flavor
                    font.save(folder / f"Inter-{weight}.{flavor or 'ttf'}")


def _read(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.extractfile(f"package/{name}")
    if member is None:
        raise FileNotFoundError(f"{name} in {PACKAGE} is not a file")
    return member.read()


def _cut_down(whole: bytes) -> TTFont:
    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], notdef_outline=True)
    options.layout_features = ["kern", "mark", "mkmk", "ccmp", "locl", "tnum"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(",".join(RANGES.values())))
    subsetter.subset(font)
    return font
