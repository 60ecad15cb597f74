"""Зелень behind the engines' protocol."""

from enum import StrEnum

from engines.protocol import Engine, Move, Outcome, Played, Refusal, Turn, Why
from engines.zelen.events import Event
from engines.zelen.play import open_round, set_out, take
from engines.zelen.robots import dearest, robot_pick
from engines.zelen.score import final_count
from engines.zelen.state import Setup, State, on_offer
from engines.zelen.view import View, view_from


class ZelenWhy(StrEnum):
    CARD_TAKEN = "card-taken"


class Zelen(Engine[Setup, State, View, Event]):
    """The one move is `Move("take", "0")`, with the card's place in the row, counted from 0."""

    state_type = State

    def start(self, setup: Setup, seed: int) -> Played[State, Event]:
        return open_round(set_out(setup, seed))

    def turn(self, state: State) -> Turn | None:
        return None if state.is_over else Turn(state.to_move, state.finished * state.players + state.taken)

    def moves(self, state: State) -> tuple[Move, ...]:
        return tuple(map(_taking, on_offer(state.row)))

    def _play(self, state: State, move: Move) -> Played[State, Event] | Refusal:
        for place, (card, taker) in enumerate(state.row):
            if move == _taking(place):
                return take(state, place) if taker is None else Refusal(ZelenWhy.CARD_TAKEN, card)
        return Refusal(Why.NO_SUCH_MOVE)

    def view(self, state: State, seat: int | None) -> View:
        return view_from(state, seat)

    def timeout_move(self, state: State) -> Move:
        return _taking(dearest(state.row, state.prices))

    def robot_move(self, view: View) -> Move:
        return _taking(robot_pick(view))

    def outcome(self, state: State) -> Outcome | None:
        return final_count(state.hands, state.prices) if state.is_over else None


def _taking(place: int) -> Move:
    return Move("take", str(place))
