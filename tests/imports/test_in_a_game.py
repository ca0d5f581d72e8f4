"""The Master imports a picture during play, and downloads the match, in a real browser."""

from zipfile import ZipFile

from tests.host.albums import ALBUM, png
from tests.imports.test_in_browser import choose
from tests.program import Program
from tests.tablet.browser import PHONE, Tablet, chromium


def test_a_picture_is_refused_then_imported_and_goes_along_in_the_export(tmp_path):
    picture = tmp_path / "faded.png"
    with (
        Program("serve", "album", "--plugin", ALBUM, data=tmp_path / "data") as program,
        chromium() as browser,
        Tablet(browser, PHONE) as tablet,
    ):
        tablet.join(program.address, "Ada")
        tablet.tap("Tools")
        picture.write_bytes(b"torn")
        choose(tablet, "Add a print", picture)
        tablet.sees("faded.png was not imported. It is torn. Glue it first.")
        picture.write_bytes(png())
        choose(tablet, "Add a print", picture)
        tablet.sees("It is faded.")
        with tablet.page.expect_download() as started:
            tablet.tap("Export")
        assert started.value.suggested_filename.startswith("shown-0-times-")
        with ZipFile(started.value.path()) as archive:
            assert archive.read("attachments/0") == png()
