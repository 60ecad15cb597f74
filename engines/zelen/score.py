"""The final count."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.protocol import Outcome
from engines.zelen.cards import VEGETABLES, Hand
from engines.zelen.market import Prices


@dataclass(frozen=True, slots=True)
class Term:
    vegetable: str
    count: int
    price: int

    @property
    def points(self) -> int:
        return self.count * self.price


@dataclass(frozen=True, slots=True)
class Score:
    """A term for each vegetable that the hand holds."""

    terms: tuple[Term, ...]

    @property
    def total(self) -> int:
        return sum(term.points for term in self.terms)


def score(hand: Hand, prices: Prices) -> Score:
    terms = map(Term, VEGETABLES, hand, prices)
    return Score(tuple(term for term in terms if term.count))


def final_count(hands: Sequence[Hand], prices: Prices) -> Outcome:
    """Equal scores share the win."""
    totals = tuple(score(hand, prices).total for hand in hands)
    return Outcome(tuple(seat for seat, total in enumerate(totals) if total == max(totals)), totals)
