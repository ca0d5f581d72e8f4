"""What a seat has apart from its pieces."""

from functools import lru_cache
from typing import Literal

from ecs import Bundle, Component, Entity, Refused, Seat, Write
from systems.insectoid.rules import GOODS, Amounts, Goods


class Colony(Component):
    """The public face of a colony."""

    seat: Seat
    meteors: int = 0
    upgrades: tuple[str, ...] = ()
    fallen: bool = False


class Stock(Component):
    """Goods ready to be spent. Only the owner sees them."""

    goods: Amounts


class Stance(Component):
    """Whether to pay for defence when a unit is attacked."""

    defend: Literal["ask", "always", "never"] = "ask"


@lru_cache(maxsize=4096)
def shortfall(stock: Amounts | None, price: Amounts) -> str:
    """What is missing to pay a price, in words. The table, which knows no stock, misses nothing."""
    for goods in GOODS if stock else ():
        if stock and stock[goods] < price[goods]:
            return f"Needs {price[goods] - stock[goods]} more {goods.title()}."
    return ""


class Colonies(Bundle):
    """Reads and changes colonies by seat."""

    _colonies: Write[Colony]
    _stocks: Write[Stock]

    def entity(self, seat: Seat) -> Entity:
        return list(self._colonies)[seat]

    def __getitem__(self, seat: Seat) -> Colony:
        return self._colonies[self.entity(seat)]

    def all(self) -> list[Colony]:
        return list(self._colonies.values())

    def set(self, colony: Colony) -> None:
        self._colonies[self.entity(colony.seat)] = colony

    def stock(self, seat: Seat) -> Amounts:
        return self._stocks[self.entity(seat)].goods

    def gain(self, seat: Seat, goods: Goods, amount: int) -> None:
        stock = self.stock(seat)
        self._stocks[self.entity(seat)] = Stock(stock.but(**{goods: stock[goods] + amount}))

    def pay(self, seat: Seat, price: Amounts) -> None:
        """Spend goods, or refuse: the table offers things without knowing the stock."""
        if missing := shortfall(self.stock(seat), price):
            raise Refused(missing)
        for goods in GOODS:
            if price[goods]:
                self.gain(seat, goods, -price[goods])
