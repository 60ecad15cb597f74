"""The description's way to write prices, hands and cards: "B - 2; C - 1;"."""

import re

from engines.zelen.cards import SMALL_MARKET, SYMBOLS_ON_A_CARD, VEGETABLES, Card, Hand
from engines.zelen.market import TOP_PRICE, Prices
from engines.zelen.save_error import SaveError, SaveProblem

_TERM = re.compile(rf"([{VEGETABLES}])\s*[-–—]\s*([0-9]{{1,6}})")
_LOOK_ALIKES = str.maketrans("ВСЕТ", "BCET")


def write_numbers(numbers: Prices | Hand) -> str:
    return " ".join(f"{vegetable} - {n};" for vegetable, n in zip(VEGETABLES, numbers, strict=False))


def write_card(card: Card) -> str:
    return " ".join(f"{vegetable} - {card.count(vegetable)};" for vegetable in dict.fromkeys(card))


def read_prices(text: str, field: str) -> Prices:
    """Prices without the carrot's are a small market."""
    terms = _terms(text, field)
    if not terms.keys() >= set(SMALL_MARKET):
        raise SaveError(SaveProblem.BAD_VALUE, field)
    if max(terms.values()) > TOP_PRICE:
        raise SaveError(SaveProblem.OUT_OF_RANGE, field)
    return tuple(terms[vegetable] for vegetable in VEGETABLES if vegetable in terms)


def read_hand(text: str, vegetables: str, field: str) -> Hand:
    """A vegetable that is not mentioned counts as 0."""
    terms = _terms(text, field)
    if any(count and vegetable not in vegetables for vegetable, count in terms.items()):
        raise SaveError(SaveProblem.IMPOSSIBLE_CARDS, field)
    return tuple(terms.get(vegetable, 0) for vegetable in vegetables)


def read_card(text: str, vegetables: str, field: str) -> Card:
    counts = read_hand(text, vegetables, field)
    if sum(counts) != SYMBOLS_ON_A_CARD:
        raise SaveError(SaveProblem.WRONG_COUNT, field)
    return "".join(vegetable * count for vegetable, count in zip(vegetables, counts, strict=True))


def _terms(text: str, field: str) -> dict[str, int]:
    terms: dict[str, int] = {}
    parts = re.split("[;,.]", text.upper().translate(_LOOK_ALIKES))
    for part in filter(None, map(str.strip, parts)):
        term = _TERM.fullmatch(part)
        if term is None:
            raise SaveError(SaveProblem.BAD_VALUE, field)
        if term[1] in terms:
            raise SaveError(SaveProblem.DUPLICATE, field)
        terms[term[1]] = int(term[2])
    return terms
