"""A game that has Techne's importers and nothing else, and one that imports star charts."""

import switchscreen as ss
from systems.techne.packs import register


class Chart(ss.Value):
    title: str
    stars: int
    picture: str


class Atlas(ss.Resource):
    charts: tuple[Chart, ...] = ()


def read_chart(file):
    if not (isinstance(file.json, dict) and "stars" in file.json):
        return None
    stars = file.json["stars"]
    if stars < 0:
        raise ss.BadFile("No sky has fewer than no stars.")
    chart = Chart(file.title or file.stem, stars, f"sky-{stars}")
    picture = file.json.get("picture", "").encode()
    return ss.Imported(
        Atlas((chart,)), f"{stars} stars", {"stars": stars}, attachments={chart.picture: picture}
    )


def party(catalog):
    register(catalog.new_game("party", title="Party", summary="Guess.", seats=(1, 2)))


def plugin(catalog):
    game = catalog.new_game("sky", title="Sky", summary="Look up.", seats=(1, 2))
    game.component(Atlas)
    game.carry(Atlas)
    game.importer("chart", Atlas, read_chart, formats="star charts")
    if "techne" not in catalog:
        party(catalog)
