"""Cards, hands and prices as integers with 16 bits for each vegetable, which makes the search quick.

Adding a card to a hand, or a leftover to the prices, is `+`. To value a hand, multiply it by a price list,
which is packed back to front: each count then meets its price in one place, where the products add up.
"""

from collections.abc import Iterable
from functools import cache

from engines.zelen.cards import VEGETABLES, Card
from engines.zelen.market import TOP_PRICE, raised

BITS = 16
LANE = (1 << BITS) - 1
TOTAL = BITS * (len(VEGETABLES) - 1)

TENTHS = 10
ODDS_OF_STEPS = (0.59, 0.24, 0.15, 0.02)
"""How often a card of the full deck shows a given vegetable 0, 1, 2 and 3 times."""


def pack(numbers: Iterable[int]) -> int:
    return sum(number << BITS * index for index, number in enumerate(numbers))


@cache
def pack_card(card: Card) -> int:
    return pack(map(card.count, VEGETABLES))


_ONES = pack([1] * len(VEGETABLES))
_CARRY_PAST_THE_TOP = _ONES * (0x100 - TOP_PRICE - 1)


def settled(prices: int, typhoon: bool) -> int:
    """`raised` for all the vegetables at once, from prices that have their leftovers added."""
    over = (prices + _CARRY_PAST_THE_TOP) >> 8 & _ONES
    return prices & ~(over * LANE) | over * TOP_PRICE if typhoon else prices - over * (TOP_PRICE + 1)


@cache
def price_list(prices: int, rounds: int) -> int:
    """The prices to expect in so many rounds, in tenths: a hand is worth `hand * it >> TOTAL & LANE`."""
    tenths = _tenths(rounds)
    packed = 0
    for _ in VEGETABLES:
        packed = packed << BITS | tenths[prices & LANE]
        prices >>= BITS
    return packed


@cache
def _tenths(rounds: int) -> tuple[int, ...]:
    return tuple(round(TENTHS * _expected(price, rounds)) for price in range(TOP_PRICE + 1))


@cache
def _expected(price: int, rounds: int) -> float:
    if not rounds:
        return price
    return sum(
        odds * _expected(raised(price, steps, typhoon=False), rounds - 1)
        for steps, odds in enumerate(ODDS_OF_STEPS)
    )
