"""An evening's walk past every screen that the host shows on the table. Each stop has a name."""

from ecs import ResMut, Turn
from ecs.match.screens.messages import Gamepad
from switchscreen.saves.seating import Occupant, PersonId
from switchscreen.testing.playouts import steps
from systems.insectoid.attacks import Attack
from tests.host.conftest import House
from tests.insectoid.arena import Arena

NAMES = [
    "Maximilian Weber", "Wolfgang Amadeus", "Bartholomewsdaug", "Guinevere Morgan",
    "Alexandra Monroe", "Montgomery Woods",
]  # fmt: skip


class GamesHouse(House):
    """A host with the games that we ship."""

    plugins = ()


def crowd(count):
    """People with the longest names, none of whom is here."""
    names = [f"{NAMES[seat % 6][:15]}{'stuv'[seat // 6]}" for seat in range(count)]
    return tuple(Occupant(PersonId(name), name) for name in names)


def panels(house, name, *labels):
    for label in labels:
        house.table.press(label)
        yield f"{name}: {label}"
        close(house)


def close(house):
    onlooker = house.table.connection.client.onlooker
    onlooker.close_panel()
    house.room.pack_desk.leave(None)
    house.host.refresh()


def lobby(house):
    yield "an empty lobby"
    for name in NAMES:
        house.join(name)
    house.room.pairing.hear_gamepad(Gamepad("pad", "Wireless Controller"))
    yield "a full lobby"
    yield from panels(house, "lobby", "Who is here", "Dice and buttons", "Packs")
    house.table.press("Dice and buttons", "Wireless Controller")
    yield "a device's seat"
    close(house)
    for game in "insectoid", "techne", "insectoid", "techne", "rpg":
        found = house.room.catalog[game]
        house.room.begin(found, crowd(found.seats[-1]), {})
    house.room.return_to_lobby()
    house.host.refresh()
    yield "a lobby with saves"
    yield from panels(house, "lobby", "All saves")


def gatherings(house):
    for name in NAMES[:2]:
        house.join(name)
    for game in house.room.catalog.values():
        house.table.press(game.title)
        yield f"{game.name}: few seats"
        gathering = house.room.stage
        if not gathering.why_no_room:
            house.table.press("Add a bot")
        gathering.seating += crowd(game.seats[-1] - len(gathering.seating))
        house.host.refresh()
        yield f"{game.name}: all seats"
        yield from panels(house, game.name, *(each.title for each in game.settings))
        house.table.press("Games")


def sitting(house):
    game = house.room.catalog["insectoid"]
    house.room.begin(game, (Occupant(), Occupant(), *crowd(2)), {}, 1)
    house.host.refresh()
    yield "free seats"
    first, second = house.join(NAMES[4]), house.join(NAMES[5])
    yield "a match"
    yield from panels(house, "match", "Menu")
    for label in "Invite", "Seats", "Dice and buttons", "Who is here":
        house.table.press("Menu")
        yield from panels(house, "menu", label)
    second.press("Menu", "Pause")
    yield "a pause"
    house.table.press("Resume")
    house.join(NAMES[0]).press("Ask for it")
    yield "a request for a seat"
    house.table.press(f"Refuse {NAMES[0]}")
    first.leave()
    yield "someone is away"


def positions(house, name, seats, stops, **options):
    """A match that bots play, under the host's layer, after so many inputs. It may end sooner."""
    house.room.begin(house.room.catalog[name], crowd(seats), options, 1)
    play, played = house.room.stage.play, 0
    for stop in stops:
        played += sum(1 for _ in steps(play.match, stop - played, stop))
        play.sessions.refresh()
        house.host.refresh()
        yield f"{name} for {seats}, after {played} inputs"
        if play.match.outcome:
            return


def insectoid(house):
    """Its rules, a piece's ring, an attack, and the end."""
    house.room.begin(house.room.catalog["insectoid"], crowd(4), {}, 1)
    play, arena = house.room.stage.play, Arena(match=house.match)

    def show():
        play.sessions.refresh()
        house.host.refresh()

    soldier, prey = arena.put("soldier", 0, (19, 6)), arena.put("borer", 1, (19, 7))
    show()
    house.table.press("Rules")
    for page in "Score", "Turn", "Fights", "Units", "Buildings", "Monsters":
        house.table.press(page)
        yield f"the rules: {page}"
    house.table.press(f"{house.match.names[0]}'s Soldier")
    yield "a selected piece"
    house.table.press("More")
    yield "more actions"
    arena.play(Attack(soldier, prey))
    show()
    yield "an attack"
    house.match.advance(house.match.next_timer())
    arena.set_turn(3, arena.rules.rounds.last)
    arena.end_turn()
    show()
    assert house.match.outcome
    yield "the end of a match"


def swarm(house):
    yield from positions(house, "swarm", 4, [0])
    house.table.press("Drop a meteor")
    yield "a meteor in hand"
    house.table.press("Touch a rival's nest")
    house.match.arrange(_skip_to_the_end)
    house.room.stage.play.sessions.refresh()
    house.host.refresh()
    assert "wins the planet" in house.table.text("game")
    yield "the Swarm's end"
    house.table.press("Rules")
    yield "the Swarm's rules"


def _skip_to_the_end(turn: ResMut[Turn]):
    turn.change(round=1000)
