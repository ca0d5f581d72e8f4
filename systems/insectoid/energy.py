"""Refilling a piece's E from the colony's Energy."""

from collections.abc import Iterator

from ecs import Bundle, Command, Entity, Offer, Seat, Sender, View
from systems.insectoid.colonies import Colonies, shortfall
from systems.insectoid.effort import Effort
from systems.insectoid.news import News
from systems.insectoid.pieces import Act, Pieces
from systems.insectoid.rules import Amounts
from systems.insectoid.scene import Figure, Scene, reads_the_scene

_REFILL = Amounts(energy=1)


class Recharge(Command):
    piece: Entity


class RechargeAll(Command):
    """Refills every piece that has spent half of its E, emptiest first, while the stock lasts."""


class Recharging(Bundle):
    pieces: Pieces
    effort: Effort
    colonies: Colonies
    news: News

    def can(self, piece: Entity) -> bool:
        stock = self.colonies.stock(self.pieces.side(piece))
        is_low = self.effort.energy(piece) < self.pieces.traits(piece).energy
        return is_low and self.effort.can(piece, 0, Act.RECHARGE) and not shortfall(stock, _REFILL)

    def refill(self, piece: Entity) -> None:
        self.colonies.pay(self.pieces.side(piece), _REFILL)
        gain = self.pieces.traits(piece).energy - self.effort.energy(piece)
        self.effort.spend(piece, -gain, Act.RECHARGE)
        self.news.at(self.pieces.cell(piece), f"+{gain} E", "energy")


def recharge(command: Recharge, _: Seat, recharging: Recharging) -> None:
    recharging.refill(command.piece)


def recharge_all(_: RechargeAll, seat: Seat, sender: Sender, recharging: Recharging) -> None:
    by_cell = recharging.pieces.by_cell()
    for figure in drained(sender.view.derive(Scene), seat):
        if recharging.can(by_cell[figure.cell]):
            recharging.refill(by_cell[figure.cell])


def drained(scene: Scene, seat: Seat) -> list[Figure]:
    """The pieces that `RechargeAll` would refill, in its order."""
    low = [
        piece
        for piece in scene.pieces(seat)
        if piece.charge.energy * 2 <= piece.traits.energy and not _why_not(piece)
    ]
    return sorted(low, key=lambda piece: (piece.charge.energy - piece.traits.energy, piece.cell))


@reads_the_scene
def recharge_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    missing = shortfall(scene.stock, _REFILL)
    for piece in scene.pieces(seat):
        if piece.traits.energy:
            yield Offer(Recharge, _why_not(piece) or missing, piece=piece.entity)


@reads_the_scene
def recharge_all_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    nothing = "" if drained(scene, seat) else "No piece is low on E and can be recharged."
    yield Offer(RechargeAll, nothing or shortfall(scene.stock, _REFILL))


def _why_not(piece: Figure) -> str:
    if piece.charge.energy >= piece.traits.energy:
        return "It is fully charged."
    return piece.inability(0, Act.RECHARGE)
