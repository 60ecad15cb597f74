"""What a seat may know."""

from dataclasses import dataclass

from engines.zelen.cards import Card, Hand, Special
from engines.zelen.market import Prices
from engines.zelen.score import Score, final_count, score
from engines.zelen.state import ROUNDS, Round, Row, State, Strength, picks


@dataclass(frozen=True, slots=True)
class Memory:
    """What a player could remember, since every card is taken openly. It is for robots, not for boards."""

    hands: tuple[Hand, ...]
    seen: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """Every seat's hand and score, turned face up."""

    hands: tuple[Hand, ...]
    scores: tuple[Score, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    """The table as seen from `seat`. Prices and hands are in the order of `vegetables`.

    `round` counts from 1. `price_history` ends with today's prices, and starts with the opening ones
    unless the game came from a file without them. Once the game is over the row is empty, `previous`
    is the last round and `result` is set.
    """

    seat: int | None
    players: int
    strength: Strength
    vegetables: str
    round: int
    first: int
    to_move: int | None
    prices: Prices
    price_history: tuple[Prices, ...]
    row: Row
    specials: tuple[Special, ...]
    previous: Round | None
    hand: Hand | None
    memory: Memory | None
    result: Result | None

    @property
    def picks(self) -> tuple[tuple[int, Card], ...]:
        """Who has taken what in this round, in the order of play."""
        return picks(self.row, self.first, self.players)


def view_from(state: State, seat: int | None) -> View:
    if seat not in range(state.players):
        seat = None
    return View(
        seat=seat,
        players=state.players,
        strength=state.strength,
        vegetables=state.vegetables,
        round=min(state.finished + 1, ROUNDS),
        first=state.first,
        to_move=None if state.is_over else state.to_move,
        prices=state.prices,
        price_history=(*(past.before for past in state.history), state.prices),
        row=state.row,
        specials=state.specials,
        previous=state.history[-1] if state.history else None,
        hand=None if seat is None else state.hands[seat],
        memory=None if seat is None else Memory(state.hands, state.seen),
        result=_result(state) if state.is_over else None,
    )


def _result(state: State) -> Result:
    scores = tuple(score(hand, state.prices) for hand in state.hands)
    return Result(state.hands, scores, final_count(state.hands, state.prices).winners)
