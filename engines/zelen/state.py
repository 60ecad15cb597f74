"""A game as it stands."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engines.zelen.cards import VEGETABLES, Card, Hand, Special
from engines.zelen.deck import Deck
from engines.zelen.market import Prices, collapsed, prices_after

ROUNDS = 6
PLAYERS = range(2, 7)
SMALL_MARKET_PLAYERS = range(2, 4)


class Strength(StrEnum):
    """How well the game's robots play."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Setup:
    """`first` is the seat that bought greens last; without one, chance decides."""

    players: int
    small_market: bool = False
    first: int | None = None
    strength: Strength = Strength.NORMAL


class Place(NamedTuple):
    """A place in the row. It stays there when its card is taken."""

    card: Card
    taker: int | None = None


Row = tuple[Place, ...]


def on_offer(row: Row) -> dict[int, Card]:
    """The cards that nobody has taken, by their places."""
    return {index: place.card for index, place in enumerate(row) if place.taker is None}


def picks(row: Row, first: int, players: int) -> tuple[tuple[int, Card], ...]:
    """Who took what, in the order of play."""
    taken = [(place.taker, place.card) for place in row if place.taker is not None]
    return tuple(sorted(taken, key=lambda pick: (pick[0] - first) % players))


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round. `number` counts from 1, and `before` is the prices that it was played at."""

    number: int
    first: int
    row: Row
    specials: tuple[Special, ...]
    before: Prices

    @property
    def leftovers(self) -> tuple[Card, ...]:
        return tuple(on_offer(self.row).values())

    @property
    def picks(self) -> tuple[tuple[int, Card], ...]:
        return picks(self.row, self.first, len(self.row) - len(self.leftovers))

    @property
    def after(self) -> Prices:
        return prices_after(self.before, self.leftovers, self.specials)

    @property
    def collapsed(self) -> tuple[str, ...]:
        return collapsed(self.before, self.leftovers, self.specials)


@dataclass(frozen=True, slots=True)
class State:
    """`finished` counts rounds, and `first` is the seat that opens the one in play.

    A game loaded from a file may lack its early rounds in `history`; their cards are then in `unrecorded`.
    There is no seed: all of the game's chance is in the order of the deck.
    """

    strength: Strength
    finished: int
    first: int
    prices: Prices
    hands: tuple[Hand, ...]
    deck: Deck
    row: Row = ()
    specials: tuple[Special, ...] = ()
    history: tuple[Round, ...] = ()
    unrecorded: tuple[str, ...] = ()

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def vegetables(self) -> str:
        return VEGETABLES[: len(self.prices)]

    @property
    def is_over(self) -> bool:
        return self.finished == ROUNDS

    @property
    def taken(self) -> int:
        """How many cards have been taken in this round."""
        return sum(place.taker is not None for place in self.row)

    @property
    def to_move(self) -> int:
        return (self.first + self.taken) % self.players

    @property
    def seen(self) -> tuple[str, ...]:
        """Every card that has left the deck, the special ones and this round's included."""
        cards = list(self.unrecorded)
        for row, specials in [
            *((past.row, past.specials) for past in self.history),
            (self.row, self.specials),
        ]:
            cards += [place.card for place in row] + [special.value for special in specials]
        return tuple(sorted(cards))
