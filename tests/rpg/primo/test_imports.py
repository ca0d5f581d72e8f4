"""Which of the two role-playing games an imported map goes to."""

from io import BytesIO

from PIL import Image

import switchscreen as ss
from switchscreen.imports.reading import read_file


def test_a_map_is_a_pack_for_primo_contatto_only_if_that_game_is_named():
    picture = BytesIO()
    Image.new("RGB", (200, 100)).save(picture, "PNG")
    file, catalog = ss.File("dam.png", picture.getvalue()), ss.load_catalog()
    choices = catalog.values(), [catalog["primo"]]
    assert [read_file(file, games).game.name for games in choices] == ["rpg", "primo"]
