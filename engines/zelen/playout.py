"""One imagined course of the game, in packed numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.zelen.packed import LANE, TENTHS, TOTAL, price_list, settled


class PackedRound(NamedTuple):
    """The cards on offer, and the seats that have yet to take one, in order."""

    cards: tuple[int, ...]
    seats: tuple[int, ...]
    typhoon: bool


class Playout(NamedTuple):
    """The game between two rounds, as the robot in `seat` imagines it."""

    seat: int
    hands: list[int]
    prices: int

    def after(self, card: int, round: PackedRound) -> "Playout":
        """The robot takes this card now, and the rivals finish the round."""
        cards = _dearest_first(round.cards, self.prices)
        cards.insert(0, cards.pop(cards.index(card)))
        hands = self.hands.copy()
        return Playout(self.seat, hands, _hand_out(cards, round, hands, self.prices))

    def final_lead(self, future: Sequence[PackedRound]) -> float:
        """By how many points the robot ends ahead of its best rival."""
        seat, hands, prices = self.seat, self.hands.copy(), self.prices
        for played, round in enumerate(future, 1):
            cards = _dearest_first(round.cards, prices)
            choice = _choice(cards, round, seat, hands, prices, len(future) - played)
            cards.insert(round.seats.index(seat), cards.pop(choice))
            prices = _hand_out(cards, round, hands, prices)
        final = price_list(prices, 0)
        scores = [hand * final >> TOTAL & LANE for hand in hands]
        return (scores.pop(seat) - max(scores)) / TENTHS


def _dearest_first(cards: tuple[int, ...], prices: int) -> list[int]:
    today = price_list(prices, 0)
    return sorted(cards, key=lambda card: card * today >> TOTAL & LANE, reverse=True)


def _hand_out(cards: list[int], round: PackedRound, hands: list[int], prices: int) -> int:
    """Give the seats the first cards, and return the prices that the rest make."""
    for seat, card in zip(round.seats, cards, strict=False):
        hands[seat] += card
    return settled(prices + sum(cards[len(round.seats) :]), round.typhoon)


def _choice(
    cards: list[int], round: PackedRound, seat: int, hands: list[int], prices: int, later: int
) -> int:
    """The card that puts the robot furthest ahead of the average player at the expected final prices."""
    players = len(hands)
    leftovers = sum(cards[players:])
    held = sum(hands) + sum(cards)
    best, choice = -LANE, 0
    for index in range(round.seats.index(seat), len(cards)):
        card = cards[index]
        left = leftovers if index < players else leftovers - card + cards[players - 1]
        expected = price_list(settled(prices + left, round.typhoon), later)
        lead = players * ((hands[seat] + card) * expected >> TOTAL & LANE)
        lead -= (held - left) * expected >> TOTAL & LANE
        if lead > best:
            best, choice = lead, index
    return choice
