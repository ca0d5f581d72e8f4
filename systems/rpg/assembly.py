"""The role-playing table that every ruleset shares: its state, its orders and its stages."""

from collections.abc import Iterator

from ecs import Catalog, Game, View
from systems.rpg import (
    atlas,
    campaign,
    catalogue,
    chat,
    creatures,
    dice,
    joining,
    notices,
    painting,
    proposals,
    sheets,
    sight,
    things,
    walking,
)
from systems.rpg.audiences import declare_state
from systems.rpg.campaign import Campaign
from systems.rpg.orders import add_order
from systems.rpg.outlooks import Battle, Roster, Vista
from systems.rpg.places import MOST_SEATS, Place, Showing
from systems.rpg.plans import Imports
from systems.rpg.records import Handout


def new_table(
    catalog: Catalog, name: str, ruleset: str, *, title: str, summary: str, cover: str
) -> Game:
    """The ruleset adds its fights, characters, importers and screens, and last a stage for Undo."""
    game = catalog.new_game(name, title=title, summary=summary, seats=(2, MOST_SEATS), cover=cover)
    game.hosted_by_a_master()
    game.title_of(lambda view: view.resource(Campaign).title)
    game.attachments(_pictures)
    declare_state(game)
    for content in (Campaign(ruleset=ruleset), Showing(), Vista(), Roster(), Battle()):
        game.content(content)
    game.options(campaign.Options, campaign.START)
    game.setup(campaign.stock_catalogue, atlas.build_adventure, chat.open_common_room)
    _add_preparing(game)
    _add_playing(game)
    _add_stages(game)
    return game


def _add_preparing(game: Game) -> None:
    add_order(game, campaign.Retitle, campaign.retitle)
    add_order(game, campaign.Conclude, campaign.conclude)
    add_order(game, catalogue.Create, catalogue.create)
    add_order(game, catalogue.Revise, catalogue.revise)
    add_order(game, catalogue.Delete, catalogue.delete)
    add_order(game, atlas.Bring, atlas.bring)
    add_order(game, atlas.RevisePlace, atlas.revise_place)
    add_order(game, atlas.Forget, atlas.forget)
    add_order(game, atlas.DeletePlace, atlas.delete_place)
    add_order(game, painting.Paint, painting.paint)
    add_order(game, painting.Fence, painting.fence)
    add_order(game, painting.Enclose, painting.enclose)
    add_order(game, painting.Rub, painting.rub)
    add_order(game, things.Put, things.put)
    add_order(game, things.Alter, things.alter)
    add_order(game, things.Remove, things.remove)
    add_order(game, joining.Pick, joining.pick)
    add_order(game, joining.Decide, joining.decide)
    add_order(game, joining.Release, joining.release)


def _add_playing(game: Game) -> None:
    add_order(game, atlas.PutOnTable, atlas.put_on_table)
    add_order(game, sheets.Equip, sheets.equip)
    add_order(game, proposals.Apply, proposals.apply)
    add_order(game, proposals.Amend, proposals.amend)
    add_order(game, proposals.Reword, proposals.reword)
    add_order(game, proposals.Overrule, proposals.overrule)
    add_order(game, proposals.Discard, proposals.discard)
    add_order(game, chat.Say, chat.say)
    add_order(game, chat.SetRoom, chat.set_room)
    add_order(game, dice.Throw, dice.throw)
    add_order(game, notices.Show, notices.show)
    add_order(game, notices.Dismiss, notices.dismiss)
    add_order(game, notices.Chronicle, notices.chronicle)
    add_order(game, notices.Jot, notices.jot)


def _add_stages(game: Game) -> None:
    game.stage("dice", dice.read_real_dice)
    game.stage("map", atlas.bring_party, walking.enter_areas, walking.open_hidden_areas)
    game.stage("sheets", creatures.derive_statistics, sheets.write_sheets)
    game.stage("sight", sight.show_place, sight.look)


def _pictures(view: View) -> Iterator[str]:
    """The imported pictures that a campaign uses."""
    places = view.all(Place).values()
    backdrops = [place.backdrop for place in places]
    backdrops += [plan.backdrop for plan in view.resource(Imports).plans]
    pictures = [
        *(place.picture for place in places),
        *(backdrop.picture for backdrop in backdrops if backdrop),
        *(handout.picture for handout in view.all(Handout).values()),
        *(notice.handout.picture for notice in view.all(notices.Notice).values()),
    ]
    return (picture.attachment for picture in pictures if picture)
