"""The deck, and dealing a row from it."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from engines.zelen.cards import VEGETABLES, Card, Special, card_of

Deck = tuple[str, ...]
"""Vegetable cards and the names of special cards, from the top down."""

TRIPLES = tuple(vegetable * 3 for vegetable in VEGETABLES)
PAIRS = tuple(card_of(two * 2 + one) for two, one in permutations(VEGETABLES, 2))
MIXED = tuple(card_of(three) for three in combinations(VEGETABLES, 3))
MIXED_IN_A_DECK = 3
IN_EVERY_DECK = (*TRIPLES, *PAIRS, *PAIRS, *(special.value for special in Special))
SPECIALS = frozenset(Special)


class Deal(NamedTuple):
    row: tuple[Card, ...]
    specials: tuple[Special, ...]
    rest: Deck


def shuffled_deck(vegetables: str, luck: Random, gone: Collection[str] = ()) -> Deck:
    """A deck for this market, less the cards that are `gone` from it."""
    undrawn = [card for card in MIXED if card not in gone]
    mixed = luck.sample(undrawn, MIXED_IN_A_DECK - (len(MIXED) - len(undrawn)))
    cards = [*(Counter(IN_EVERY_DECK) - Counter(gone)).elements(), *mixed]
    deck = [card for card in cards if card in SPECIALS or set(card) <= set(vegetables)]
    luck.shuffle(deck)
    return tuple(deck)


def row_length(players: int, specials: Collection[Special]) -> int:
    return players + (2 if Special.SUN in specials else 1)


def deal(deck: Deck, players: int) -> Deal:
    """A special card that turns up is set aside, and a vegetable card takes its place."""
    row: list[Card] = []
    specials: list[Special] = []
    cards = iter(deck)
    while len(row) < row_length(players, specials):
        card = next(cards)
        if card in SPECIALS:
            specials.append(Special(card))
        else:
            row.append(card)
    return Deal(tuple(row), tuple(sorted(specials)), tuple(cards))
