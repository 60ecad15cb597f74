"""What the whole table sees happen."""

from dataclasses import dataclass
from typing import Literal

from engines.zelen.cards import Card, Special
from engines.zelen.market import Prices


@dataclass(frozen=True, slots=True)
class RowDealt:
    round: int
    first: int
    cards: tuple[Card, ...]
    specials: tuple[Special, ...]
    kind: Literal["row-dealt"] = "row-dealt"


@dataclass(frozen=True, slots=True)
class CardTaken:
    seat: int
    place: int
    card: Card
    kind: Literal["card-taken"] = "card-taken"


@dataclass(frozen=True, slots=True)
class RoundClosed:
    round: int
    leftovers: tuple[Card, ...]
    specials: tuple[Special, ...]
    before: Prices
    after: Prices
    collapsed: tuple[str, ...]
    kind: Literal["round-closed"] = "round-closed"


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    kind: Literal["game-ended"] = "game-ended"


Event = RowDealt | CardTaken | RoundClosed | GameEnded
