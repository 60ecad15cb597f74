"""Setting up and playing Зелень in tests."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engines import Move, Played
from engines.zelen import Event, Prices, Setup, State, Zelen, card_of
from engines.zelen.play import open_round, set_out

zelen = Zelen()

SETUPS = (
    *(Setup(players) for players in range(2, 7)),
    Setup(2, small_market=True),
    Setup(3, small_market=True),
)


def stacked(top: str, prices: Prices = (0, 1, 2, 3, 4), players: int = 2) -> State:
    """A game that seat 0 opens, with these cards on top of the deck, as in "BBC sun TTT"."""
    state = set_out(Setup(players, small_market=len(prices) == 4, first=0), seed=0)
    filler = ("BCE",) * 50
    return open_round(replace(state, prices=prices, deck=(*top.split(), *filler))).state


def take(state: State, *cards: str) -> Played[State, Event]:
    """The seats take these cards in turn; the events are those of the last."""
    played: Played[State, Event] = Played(state)
    for card in cards:
        played = play(played.state, Move("take", str(played.state.row.index((card_of(card), None)))))
    return played


def play(state: State, move: Move) -> Played[State, Event]:
    played = zelen.apply(state, state.to_move, move)
    assert isinstance(played, Played), played
    return played


def onwards(state: State, seed: int = 0) -> Iterator[State]:
    """This state and each one after it in random play, the finished game included."""
    luck = Random(seed)
    yield state
    while moves := zelen.moves(state):
        state = play(state, luck.choice(moves)).state
        yield state


def random_game(setup: Setup, seed: int = 0) -> list[State]:
    return list(onwards(zelen.start(setup, seed).state, seed))
