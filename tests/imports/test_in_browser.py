"""The organiser adds a pack from a small phone."""

from playwright.sync_api import expect

from tests.imports.bringing import HEADER, PLUGIN
from tests.program import Program
from tests.tablet.browser import PHONE, Tablet, chromium


def choose(tablet, button, file):
    with tablet.page.expect_file_chooser() as opened:
        tablet.tap(button)
    opened.value.set_files(file)


def test_a_faulty_sheet_is_mended_previewed_and_added(tmp_path):
    sheet, huge = tmp_path / "Pub quiz.csv", tmp_path / "huge.csv"
    with huge.open("wb") as file:
        file.truncate(65 << 20)
    with (
        Program("serve", "--plugin", PLUGIN, data=tmp_path / "data") as program,
        chromium() as browser,
        Tablet(browser, PHONE) as tablet,
    ):
        tablet.join(program.address, "Ada")
        tablet.tap("Packs")
        choose(tablet, "Add a file", huge)
        tablet.sees("That file is larger than 64 MB.")
        sheet.write_text(f"{HEADER}\nIs <b>café</b> hot?,,No", encoding="cp1252")
        choose(tablet, "Add a file", sheet)
        tablet.sees("Row 2: the right answer is missing.")
        sheet.write_text(f"{HEADER}\nIs <b>café</b> hot?,Yes,No", encoding="cp1252")
        choose(tablet, "Choose another file", sheet)
        tablet.sees("Is <b>café</b> hot? — Yes")
        tablet.tap("Add")
        expect(tablet.button("Switch Pub quiz off")).to_be_visible()
        assert tablet.errors == []
    assert len(list((tmp_path / "data").rglob("*.pack"))) == 1
