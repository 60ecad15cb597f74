"""Vegetables, and the cards that show them."""

from collections.abc import Iterable
from enum import StrEnum

VEGETABLES = "BCETR"
"""Broccoli, corn, eggplant, tomato, carrot: the order of a card's letters, of prices and of a hand.

The carrot is last, so that the others keep their places in the small market.
"""

SMALL_MARKET = VEGETABLES[:-1]
SYMBOLS_ON_A_CARD = 3

Card = str
"""Three letters in the order of `VEGETABLES`, such as "BBC"."""

Hand = tuple[int, ...]
"""How many of each vegetable, in the order of `VEGETABLES`."""


class Special(StrEnum):
    SUN = "sun"
    TYPHOON = "typhoon"


def card_of(letters: Iterable[str]) -> Card:
    """The card that shows these vegetables: `card_of("CBB") == "BBC"`."""
    return "".join(sorted(letters, key=VEGETABLES.index))


def with_card(hand: Hand, card: Card) -> Hand:
    return tuple(count + card.count(vegetable) for vegetable, count in zip(VEGETABLES, hand, strict=False))
