"""From what a save file says to a game, if any game could have come to that."""

from collections import Counter
from dataclasses import replace
from random import Random

from engines.zelen.cards import SYMBOLS_ON_A_CARD, VEGETABLES, Hand, Special
from engines.zelen.deck import IN_EVERY_DECK, MIXED, MIXED_IN_A_DECK, SPECIALS, row_length, shuffled_deck
from engines.zelen.notation import read_card, read_hand, read_prices
from engines.zelen.play import open_round
from engines.zelen.rebuild import cards_behind
from engines.zelen.save_error import SaveError, SaveProblem
from engines.zelen.save_form import RoundForm, SaveForm, TableForm
from engines.zelen.state import PLAYERS, ROUNDS, SMALL_MARKET_PLAYERS, Place, Round, Row, State


def restore(form: SaveForm, luck: Random) -> State:
    state = _bare_table(form)
    if form.table is not None:
        state = _with_row(state, form.table)
    state = _with_history(state, form.history)
    _check_opening_prices(state)
    state = _with_deck(state, luck)
    return state if state.row else open_round(state).state


def _bare_table(form: SaveForm) -> State:
    """All that the description's own keys tell: a round is about to be dealt."""
    prices = read_prices(form.Price, "Price")
    vegetables = VEGETABLES[: len(prices)]
    if len(form.players) not in (PLAYERS if vegetables == VEGETABLES else SMALL_MARKET_PLAYERS):
        raise SaveError(SaveProblem.PLAYER_COUNT, "players")
    if form.Round not in range(ROUNDS):
        raise SaveError(SaveProblem.GAME_OVER if form.Round == ROUNDS else SaveProblem.OUT_OF_RANGE, "Round")
    if form.current_player_index not in range(len(form.players)):
        raise SaveError(SaveProblem.OUT_OF_RANGE, "current_player_index")
    hands = tuple(
        read_hand(player.hand, vegetables, f"players[{seat}].hand")
        for seat, player in enumerate(form.players)
    )
    return State(form.robots, form.Round, form.current_player_index, prices, hands, deck=())


def _with_row(state: State, table: TableForm) -> State:
    row, specials = _read_row(state, table, "table")
    state = replace(state, row=row, specials=specials)
    if state.taken >= state.players:
        raise SaveError(SaveProblem.WRONG_COUNT, "table.cards")
    first = (state.first - state.taken) % state.players
    if _takers(row) != sorted((first + turn) % state.players for turn in range(state.taken)):
        raise SaveError(SaveProblem.CONTRADICTION, "current_player_index")
    return replace(state, first=first)


def _with_history(state: State, rounds: list[RoundForm]) -> State:
    """Read backwards from today, since a file may lack the early rounds."""
    if len(rounds) > state.finished:
        raise SaveError(SaveProblem.WRONG_COUNT, "history")
    history: list[Round] = []
    for ago in range(1, len(rounds) + 1):
        field = f"history[{len(rounds) - ago}]"
        row, specials = _read_row(state, rounds[-ago], field)
        if _takers(row) != list(range(state.players)):
            raise SaveError(SaveProblem.WRONG_COUNT, f"{field}.cards")
        before = read_prices(rounds[-ago].Price, f"{field}.Price")
        past = Round(state.finished + 1 - ago, (state.first - ago) % state.players, row, specials, before)
        if past.after != (history[0].before if history else state.prices):
            raise SaveError(SaveProblem.CONTRADICTION, f"{field}.Price" if history else "Price")
        history.insert(0, past)
    return replace(state, history=tuple(history))


def _read_row(state: State, table: TableForm, field: str) -> tuple[Row, tuple[Special, ...]]:
    if len(set(table.specials)) < len(table.specials):
        raise SaveError(SaveProblem.DUPLICATE, f"{field}.specials")
    if len(table.cards) != row_length(state.players, table.specials):
        raise SaveError(SaveProblem.WRONG_COUNT, f"{field}.cards")
    row: list[Place] = []
    for index, place in enumerate(table.cards):
        where = f"{field}.cards[{index}]"
        if place.taken_by is not None and place.taken_by not in range(state.players):
            raise SaveError(SaveProblem.OUT_OF_RANGE, f"{where}.taken_by")
        row.append(Place(read_card(place.card, state.vegetables, f"{where}.card"), place.taken_by))
    return tuple(row), tuple(sorted(table.specials))


def _takers(row: Row) -> list[int]:
    return sorted(place.taker for place in row if place.taker is not None)


def _check_opening_prices(state: State) -> None:
    opening, field = (
        (state.history[0].before, "history[0].Price") if state.history else (state.prices, "Price")
    )
    if len(state.history) == state.finished and sorted(opening) != list(range(len(opening))):
        raise SaveError(SaveProblem.CONTRADICTION, field)


def _with_deck(state: State, luck: Random) -> State:
    """For each unrecorded round, the deck loses a leftover and cards that fit the hands."""
    recorded, rounds = state.seen, state.finished - len(state.history)
    too_many_mixed = sum(card in MIXED for card in recorded) > MIXED_IN_A_DECK
    if too_many_mixed or Counter(recorded) - Counter((*IN_EVERY_DECK, *MIXED)):
        raise SaveError(SaveProblem.IMPOSSIBLE_CARDS, "history" if state.history else "table")
    taken = cards_behind([_unrecorded_hand(state, seat) for seat in range(state.players)], recorded, luck)
    if taken is None:
        raise SaveError(SaveProblem.IMPOSSIBLE_CARDS, "players")
    rest = [
        card for card in shuffled_deck(state.vegetables, luck, (*recorded, *taken)) if card not in SPECIALS
    ]
    state = replace(state, unrecorded=tuple(sorted((*taken, *rest[:rounds]))))
    return replace(state, deck=shuffled_deck(state.vegetables, luck, state.seen))


def _unrecorded_hand(state: State, seat: int) -> Hand:
    """The seat's hand, less the cards that the file shows it taking."""
    rows = (*(past.row for past in state.history), state.row)
    symbols = "".join(place.card for row in rows for place in row if place.taker == seat)
    hand = tuple(
        count - symbols.count(vegetable)
        for vegetable, count in zip(state.vegetables, state.hands[seat], strict=True)
    )
    if sum(hand) != (state.finished - len(state.history)) * SYMBOLS_ON_A_CARD:
        raise SaveError(SaveProblem.WRONG_COUNT, f"players[{seat}].hand")
    if min(hand) < 0:
        raise SaveError(SaveProblem.CONTRADICTION, f"players[{seat}].hand")
    return hand
