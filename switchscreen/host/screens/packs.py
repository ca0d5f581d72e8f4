"""The Packs screen: the host's own content, and the way to add more."""

from functools import partial

from ecs import Game, ui
from ecs.files.file import LONGEST_TITLE
from ecs.files.text import plain_text
from ecs.match.screens.uploads import Upload
from switchscreen.exports import manifest
from switchscreen.exports.unpacking import Unpacked
from switchscreen.host.onlooker import Onlooker
from switchscreen.imports.desk import Arrival, PackDesk
from switchscreen.imports.reading import formats
from switchscreen.imports.shelf import Pack, UnusablePack
from switchscreen.imports.worker import Preview


def packs_button(onlooker: Onlooker) -> ui.Node | None:
    desk = onlooker.room.pack_desk
    if not (onlooker.is_in_charge and desk.games):
        return None
    return ui.Button("Packs", "book", action=partial(desk.open, onlooker.person), key="packs")


def packs_dialog(onlooker: Onlooker) -> ui.Node | None:
    desk = onlooker.room.pack_desk
    if not (onlooker.is_in_charge and onlooker.person in desk.visitors):
        return None
    arrival = desk.arrival
    if arrival is None or onlooker.is_table:
        parts = [*_shelf(desk), None if onlooker.is_table else _match_upload(desk)]
    elif arrival.is_renaming:
        parts = _renaming(desk, arrival)
    elif isinstance(arrival.preview, Unpacked):
        parts = _match_preview(desk, arrival, arrival.preview)
    elif arrival.preview:
        parts = _preview(desk, arrival, arrival.preview)
    else:
        parts = _fault(desk, arrival) if arrival.fault else _waiting(desk, arrival)
    return ui.Dialog(parts, "Packs", action=partial(desk.leave, onlooker.person), key="pack-desk")


def _upload(desk: PackDesk, label: str) -> ui.Node:
    return Upload(label, action=desk.receive, key="upload")


def _match_upload(desk: PackDesk) -> ui.Node:
    """The same way in, with room for a campaign's maps."""
    return Upload("Add an exported match", manifest.MOST_BYTES, action=desk.receive, key="match")


def _shelf(desk: PackDesk) -> list[ui.Node | None]:
    cards = [_pack_card(desk, game, pack) for game, pack in desk.packs]
    return [
        _upload(desk, "Add a file"),
        _notice("check", "good", desk.news) if desk.news else None,
        *(cards or [ui.Text("Bring your own content. Every new match will have it.")]),
        *(ui.Text(line, "caption", "muted") for line in formats(desk.games.values())),
    ]


def _pack_card(desk: PackDesk, game: Game, pack: Pack | UnusablePack) -> ui.Node:
    name = pack.label.name if isinstance(pack, Pack) else plain_text(pack.path.name)
    key = f"{game.name}-{pack.path.name.encode(errors='replace').hex()}"
    if desk.doomed == pack.path:
        remove = partial(desk.remove, pack.path)
        answers = [
            ui.Button("Keep", action=partial(desk.doom, None), grow=True, key="keep"),
            ui.Button("Remove", style="danger", action=remove, grow=True, key="confirm"),
        ]
        return ui.Card([ui.Text(f"Remove “{name}” for good?"), ui.Row(answers)], key=key)
    doom = partial(desk.doom, pack.path)
    remove_button = ui.Button(f"Remove {name}", "close", style="icon", action=doom, key="remove")
    if isinstance(pack, UnusablePack):
        row = ui.Row([ui.Text(name, grow=True), remove_button], "small")
        return ui.Card([row, _notice("warning", "danger", pack.reason)], key=key)
    switch = ui.Button(
        "On" if pack.is_on else "Off",
        selected=pack.is_on,
        spoken=f"Switch {name} {'off' if pack.is_on else 'on'}",
        action=partial(desk.switch, pack.path, on=not pack.is_on),
    )
    facts = ui.Text(f"{pack.label.summary} for {game.title}", "caption", "muted", grow=True)
    heading = ui.Text(name, "heading", "plain" if pack.is_on else "muted")
    return ui.Card([heading, ui.Row([facts, switch, remove_button], "small")], key=key)


def _waiting(desk: PackDesk, arrival: Arrival) -> list[ui.Node | None]:
    return [
        _notice("clock", "plain", f"Reading {plain_text(arrival.uploaded.name)}…"),
        ui.Button("Cancel", action=desk.discard, key="cancel"),
    ]


def _fault(desk: PackDesk, arrival: Arrival) -> list[ui.Node | None]:
    return [
        _notice("warning", "danger", f"{plain_text(arrival.uploaded.name)} was not imported."),
        ui.Card([ui.Text(line) for line in arrival.fault.splitlines()]),
        _upload(desk, "Choose another file"),
        ui.Button("Back", "back", action=desk.discard, key="back"),
    ]


def _preview(desk: PackDesk, arrival: Arrival, preview: Preview) -> list[ui.Node | None]:
    label = preview.label
    warnings = ["It will replace the pack of this name."] * arrival.replaces
    facts = f"{label.summary} for {desk.games[label.game].title}"
    heading = [ui.Text(label.name, "heading"), ui.Text(facts, tone="accent")]
    rename = ui.Button("Rename", action=partial(desk.ask_title, arrival, asking=True))
    return [
        ui.Row([ui.Column(heading, "none", grow=True), rename]),
        ui.Card([ui.Text(line, "caption") for line in preview.lines]) if preview.lines else None,
        *(_notice("warning", "plain", words) for words in [*warnings, *preview.warnings]),
        _answers(desk, arrival),
    ]


def _match_preview(desk: PackDesk, arrival: Arrival, match: Unpacked) -> list[ui.Node | None]:
    return [
        ui.Text(match.title, "heading"),
        ui.Card([ui.Text(line) for line in match.lines]),
        ui.Text("It becomes a new save, and replaces none.", "caption", "muted"),
        _answers(desk, arrival),
    ]


def _answers(desk: PackDesk, arrival: Arrival) -> ui.Node:
    answers = [
        ui.Button("Discard", action=desk.discard, grow=True),
        ui.Button("Add", "check", style="primary", action=partial(desk.add, arrival), grow=True),
    ]
    return ui.Row(answers, key="answers")


def _renaming(desk: PackDesk, arrival: Arrival) -> list[ui.Node | None]:
    field, back = ui.Field("Title", LONGEST_TITLE), partial(desk.ask_title, arrival, asking=False)
    return [
        ui.Form((field,), "Use this title", action=partial(desk.rename, arrival), key="title"),
        ui.Button("Back", "back", action=back, key="back"),
    ]


def _notice(icon: str, tone: ui.Tone, words: str) -> ui.Node:
    symbol = ui.Icon(icon, tone="accent" if tone == "plain" else tone)
    return ui.Row([symbol, ui.Text(words, tone=tone, grow=True)], "small")
