"""The course of a game: setting out, dealing, taking a card, closing a round."""

from dataclasses import replace

from engines.chance import chance
from engines.protocol import Played, SetupError
from engines.zelen.cards import SMALL_MARKET, VEGETABLES, with_card
from engines.zelen.deck import deal, shuffled_deck
from engines.zelen.events import CardTaken, Event, GameEnded, RoundClosed, RowDealt
from engines.zelen.score import final_count
from engines.zelen.state import PLAYERS, SMALL_MARKET_PLAYERS, Place, Round, Setup, State, Strength


def set_out(setup: Setup, seed: int) -> State:
    """The table before the first row is dealt."""
    seats = SMALL_MARKET_PLAYERS if setup.small_market else PLAYERS
    if setup.players not in seats:
        raise SetupError(f"this market is for {seats[0]} to {seats[-1]} players, not {setup.players}")
    if setup.first is not None and setup.first not in range(setup.players):
        raise SetupError(f"there is no seat {setup.first} to go first")
    vegetables = SMALL_MARKET if setup.small_market else VEGETABLES
    return State(
        strength=Strength(setup.strength),
        finished=0,
        first=chance(seed, "first").randrange(setup.players) if setup.first is None else setup.first,
        prices=tuple(chance(seed, "prices").sample(range(len(vegetables)), len(vegetables))),
        hands=((0,) * len(vegetables),) * setup.players,
        deck=shuffled_deck(vegetables, chance(seed, "deck")),
    )


def open_round(state: State) -> Played[State, Event]:
    cards, specials, rest = deal(state.deck, state.players)
    state = replace(state, row=tuple(map(Place, cards)), specials=specials, deck=rest)
    return Played(state, (RowDealt(state.finished + 1, state.first, cards, specials),))


def take(state: State, place: int) -> Played[State, Event]:
    seat, card = state.to_move, state.row[place].card
    state = replace(
        state,
        row=(*state.row[:place], Place(card, seat), *state.row[place + 1 :]),
        hands=(*state.hands[:seat], with_card(state.hands[seat], card), *state.hands[seat + 1 :]),
    )
    taken = CardTaken(seat, place, card)
    if state.taken < state.players:
        return Played(state, (taken,))
    closed = _close_round(state)
    return Played(closed.state, (taken, *closed.events))


def _close_round(state: State) -> Played[State, Event]:
    past = Round(state.finished + 1, state.first, state.row, state.specials, state.prices)
    closed = RoundClosed(past.number, past.leftovers, past.specials, past.before, past.after, past.collapsed)
    state = replace(
        state,
        finished=past.number,
        first=(state.first + 1) % state.players,
        prices=past.after,
        row=(),
        specials=(),
        history=(*state.history, past),
    )
    if state.is_over:
        outcome = final_count(state.hands, state.prices)
        return Played(state, (closed, GameEnded(outcome.winners, outcome.scores)))
    opened = open_round(state)
    return Played(opened.state, (closed, *opened.events))
