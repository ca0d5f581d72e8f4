"""How do I add a system to a game? Acid rain in Insectoid Planet, forecast a round ahead."""

import switchscreen as ss
from switchscreen import ui
from switchscreen.games.insectoid import SECTIONS, Health, News, Position, RoundEnded, section_at


class Forecast(ss.Resource):
    section: str = "Center"


def rain(
    _: ss.Events[RoundEnded],
    forecast: ss.Res[Forecast],
    pieces: ss.Query[Position, Health],
    healths: ss.Write[Health],
    news: News,
) -> None:
    """It wounds all that stands in the section, and kills nothing."""
    for piece, position, health in pieces:
        if section_at(position.cell) == forecast.value.section and health.hp > 1:
            healths[piece] = Health(health.hp - 1)
            news.at(position.cell, "−1 Acid", "danger")


def move_clouds(_: ss.Events[RoundEnded], forecast: ss.ResMut[Forecast], chance: ss.Chance) -> None:
    forecast.set(Forecast(chance.stream("weather").choice(list(SECTIONS))))


def weather(view: ss.View) -> ui.Node:
    words = f"Acid rain after this round: {view.resource(Forecast).section}"
    return ui.Row([ui.Icon("warning", tone="good"), ui.Text(words, tone="good", grow=True)])


def plugin(catalog: ss.Catalog) -> None:
    game = catalog.extend("insectoid")
    game.component(Forecast, ss.EVERYONE)
    game.content(Forecast())
    game.stage("weather", rain, move_clouds, after="combat")
    game.panel(weather)
