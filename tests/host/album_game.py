"""A game with a Master, who imports pictures and reveals them to the others."""

from hashlib import blake2b

import switchscreen as ss
from switchscreen import ui

SIZE = 32, 16
LEFT_HALF = bytes([0b10000000])


class Prints(ss.Resource):
    names: tuple[str, ...] = ()


class Album(ss.Resource):
    picture: str = ""
    shown: int = 0


class Paste(ss.Command):
    name: str


class Show(ss.Command):
    pass


class Page(ui.Focus):
    is_open: bool = False


def read_print(file):
    if file.data.startswith(b"torn"):
        raise ss.BadFile("It is torn.\nGlue it first.")
    if not file.data.startswith(b"\x89PNG"):
        return None
    name = f"../{blake2b(file.data, digest_size=8).hexdigest()}"
    warnings = ["It is faded."] * ("faded" in file.name)
    return ss.Imported(Prints((name,)), "1 print", {}, (), warnings, {name: file.data})


def paste(command: Paste, seat: ss.Seat, album: ss.ResMut[Album]):
    if album.value.picture == command.name:
        raise ss.Refused("That print is in the album already.")
    album.set(album.value.but(picture=command.name))


def show(command: Show, seat: ss.Seat, album: ss.ResMut[Album]):
    album.set(album.value.but(shown=album.value.shown + 1))


def draw(view, page):
    album = view.resource(Album)
    vacant = ui.Text(f"Vacant {list(view.vacant)}")
    cutout = ui.Cutout(album.picture, f"print {album.shown}", SIZE)
    if view.viewer != 0:
        cutout = cutout.but(mask=LEFT_HALF, mask_size=(2, 1))
    photo = ui.Photo(cutout=cutout if album.picture else None, key="photo")
    if view.viewer != 0:
        return ui.Column([vacant, photo])
    importing = ui.Importing(lambda imported: Paste(imported.content.names[0]))
    tools = [
        ui.Upload("Add a print", action=importing, key="upload"),
        ui.Download("Export", key="download"),
    ]
    toggle = ui.Button("Tools", action=Page(not page.is_open))
    buttons = [ui.Button("Show", action=Show()), toggle]
    return ui.Column([vacant, photo, *buttons, *(tools if page.is_open else [])])


def plugin(catalog):
    game = catalog.new_game("album", title="Album", summary="Look.", seats=(2, 4))
    game.hosted_by_a_master()
    game.component(Album, ss.EVERYONE)
    game.component(Prints)
    game.content(Album)
    game.carry(Prints)
    game.importer("prints", Prints, read_print, formats="PNG")
    game.command(Paste, paste, lambda *_: [ss.Offer(Paste, name=ss.Words(40, example="a"))])
    game.command(Show, show, lambda *_: [ss.Offer(Show)])
    game.attachments(lambda view: filter(None, [view.resource(Album).picture]))
    game.title_of(lambda view: f"Shown {view.resource(Album).shown} times")
    game.screen(draw, Page)
