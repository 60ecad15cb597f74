"""The hard robot: it plays the game out many times after each card, and takes the one that wins most.

All the cards are tried on the same imagined deals, so that luck cancels out. The rivals are expected to
take what is worth most today.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import tanh
from random import Random

from engines.chance import chance
from engines.zelen.cards import Special
from engines.zelen.deck import deal, shuffled_deck
from engines.zelen.packed import pack, pack_card
from engines.zelen.playout import PackedRound, Playout
from engines.zelen.state import ROUNDS, on_offer
from engines.zelen.view import Memory, View

WORK = 6_000
"""About how many cards one move deals and plays out. A clock in its place would break replays."""

CLEAR_LEAD = 6
"""A lead counts for less and less beyond this many points: the aim is to win, not to win by more."""


def best_place(view: View, seat: int, memory: Memory) -> int:
    offer = on_offer(view.row)
    row = tuple(map(pack_card, offer.values()))
    merit = dict.fromkeys(row, 0.0)
    rounds_left = ROUNDS - view.round
    now = Playout(seat, [pack(hand) for hand in memory.hands], pack(view.prices))
    seats = _order(view.first, view.players)[len(view.picks) :]
    starts = {
        card: now.after(card, PackedRound(row, seats, Special.TYPHOON in view.specials)) for card in merit
    }
    deals = WORK // ((len(merit) + 1) * rounds_left * (view.players + 2)) if rounds_left else 1
    futures = _futures(view, memory, chance("search", view.prices, view.row, memory.hands))
    for future in islice(futures, deals):
        for card, start in starts.items():
            merit[card] += tanh(start.final_lead(future) / CLEAR_LEAD)
    return max(offer, key=lambda place: merit[pack_card(offer[place])])


def _futures(view: View, memory: Memory, luck: Random) -> Iterator[Sequence[PackedRound]]:
    """Ways in which the later rounds could be dealt from the cards not yet seen."""
    unseen = shuffled_deck(view.vegetables, luck, memory.seen)
    orders = [_order(view.first + ahead, view.players) for ahead in range(1, ROUNDS - view.round + 1)]
    while True:
        deck = tuple(sorted(unseen, key=lambda _: luck.random()))
        future = []
        for seats in orders:
            row, specials, deck = deal(deck, view.players)
            future.append(PackedRound(tuple(map(pack_card, row)), seats, Special.TYPHOON in specials))
        yield future


def _order(first: int, players: int) -> tuple[int, ...]:
    return tuple((first + turn) % players for turn in range(players))
