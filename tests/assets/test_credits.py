"""Whatever the project did not draw is credited."""

from xml.etree import ElementTree

from assets import ROOT

CREDITS = (ROOT / "CREDITS.md").read_text(encoding="utf-8")


def test_every_icon_is_drawn_by_the_project_or_credited():
    sheet = ElementTree.parse(ROOT.parent / "scripts" / "art" / "icons.svg").getroot()
    drawn = {group.get("id") for group in sheet.iterfind("{*}g")}
    shipped = {file.stem for file in (ROOT / "icons").glob("*.png")}
    assert drawn <= shipped
    assert [name for name in shipped - drawn if f"`icons/{name}.png`" not in CREDITS] == []


def test_every_font_is_credited_and_ships_with_its_licence():
    files = [file.name for file in (ROOT / "fonts").iterdir()]
    assert [name for name in files if f"`fonts/{name}`" not in CREDITS] == []
    assert "SIL Open Font License" in (ROOT / "fonts" / "OFL.txt").read_text(encoding="utf-8")
