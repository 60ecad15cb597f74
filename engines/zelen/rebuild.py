"""Finding the cards behind the hands, for a save file that does not say which are gone."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engines.zelen.cards import VEGETABLES, Card, Hand
from engines.zelen.deck import IN_EVERY_DECK, MIXED, MIXED_IN_A_DECK, SPECIALS

ATTEMPTS = 40
CHECKS_IN_AN_ATTEMPT = 50_000

_COPIES = Counter(card for card in (*IN_EVERY_DECK, *MIXED) if card not in SPECIALS)
_BY_FIRST_LETTER = [[card for card in _COPIES if card[0] == vegetable] for vegetable in VEGETABLES]
_SYMBOLS = {card: tuple(map(card.count, VEGETABLES)) for card in _COPIES}

# A stock of cards is one integer: a byte for each kind of card, and a last one for all the mixed cards
# together. Every byte has its top bit set, and loses it when more is taken than there is.
_MIXED_BYTE = 1 << 8 * len(_COPIES)
_COST = {card: (1 << 8 * index) + _MIXED_BYTE * (card in MIXED) for index, card in enumerate(_COPIES)}
_TOP_BITS = int.from_bytes(b"\x80" * (len(_COPIES) + 1))
_FULL_STOCK = (
    _TOP_BITS
    + sum(copies << 8 * index for index, copies in enumerate(_COPIES.values()))
    + MIXED_IN_A_DECK * _MIXED_BYTE
)

_Way = tuple[int, tuple[Card, ...]]
"""Cards that add up to a hand, after what they take from the stock."""


def cards_behind(hands: Sequence[Hand], gone: Collection[str], luck: Random) -> tuple[Card, ...] | None:
    """Cards that add up to these hands and fit in one deck with those `gone`; None if none are found.

    A search that starts badly can take very long, so it is cut short and begun again in another order.
    """
    stock = _FULL_STOCK - sum(_COST.get(card, 0) for card in gone)
    ways = [list(_ways(hand, stock)) for hand in hands]
    for _ in range(ATTEMPTS):
        for of_a_hand in ways:
            luck.shuffle(of_a_hand)
        attempt = _Attempt()
        found = attempt.fit(ways, stock)
        if found is not None or attempt.checks_left > 0:
            return found
    return None


def _ways(hand: Hand, stock: int, cost: int = 0, cards: tuple[Card, ...] = ()) -> Iterator[_Way]:
    """Each way once: the hand's first vegetable is always used up first, by cards in a fixed order."""
    first = next((index for index, count in enumerate(hand) if count), None)
    if first is None:
        yield cost, cards
        return
    kinds = _BY_FIRST_LETTER[first]
    start = kinds.index(cards[-1]) if cards and cards[-1] in kinds else 0
    for card in kinds[start:]:
        rest = tuple(count - symbols for count, symbols in zip(hand, _SYMBOLS[card], strict=False))
        in_market = VEGETABLES.index(card[-1]) < len(hand)
        if in_market and min(rest) >= 0 and (stock - cost - _COST[card]) & _TOP_BITS == _TOP_BITS:
            yield from _ways(rest, stock, cost + _COST[card], (*cards, card))


@dataclass(slots=True)
class _Attempt:
    checks_left: int = CHECKS_IN_AN_ATTEMPT

    def fit(self, ways: list[list[_Way]], stock: int) -> tuple[Card, ...] | None:
        """One way for each hand, beginning with the hand that has the fewest."""
        if not ways:
            return ()
        hardest, *others = sorted(ways, key=len)
        for cost, cards in hardest:
            self.checks_left -= 1 + sum(map(len, others))
            if self.checks_left <= 0:
                break
            left = stock - cost
            still = [[way for way in hand if (left - way[0]) & _TOP_BITS == _TOP_BITS] for hand in others]
            rest = self.fit(still, left)
            if rest is not None:
                return cards + rest
        return None
