from switchscreen import load_catalog
from tests.program import TALES


def test_a_file_keeps_its_own_source_after_another_of_its_name_is_loaded(tmp_path):
    one, other, idle = tmp_path / "a" / TALES.name, tmp_path / TALES.name, tmp_path / "idle.py"
    one.parent.mkdir()
    one.write_text(TALES.read_text())
    other.write_text(TALES.read_text() + "\n# Edited.\n")
    idle.write_text("def plugin(catalog): pass")
    first, second = (load_catalog([file])["tales"].source for file in (one, other))
    assert load_catalog([one, idle])["tales"].source == first != second
