"""A turn at the drum."""

from dataclasses import replace

from engines.protocol import Move, Played, Refusal, Why
from engines.wonder.boxes import BOXES, STREAK_FOR_BOXES, money_in
from engines.wonder.drum import gain, sector_of
from engines.wonder.events import (
    BoxesBrought,
    BoxOpened,
    Event,
    LetterNamed,
    Spun,
    TimeRanOut,
    TurnBegan,
    WordNamed,
)
from engines.wonder.refusals import WonderWhy
from engines.wonder.state import Go, Phase, Result, State
from engines.wonder.words import quoted


def play(state: State, move: Move) -> Result | Refusal:
    match state.phase, move.kind:
        case Phase.TURN, "spin":
            return _spin(state)
        case Phase.TURN, "letter":
            return _name_letter(state, move.value)
        case Phase.TURN, "word":
            return _name_word(state, move.value)
        case Phase.TURN, "announce":
            return announce(state)
        case Phase.TURN, "pass":
            return _pass_turn(state, TimeRanOut(state.go.seat))
        case Phase.BOXES, "box" if move.value in BOXES:
            return _open_box(state, move.value)
        case Phase.BOXES, "spin" | "letter" | "word" | "announce":
            return Refusal(WonderWhy.BOX_FIRST)
    return Refusal(Why.NO_SUCH_MOVE)


def is_won(state: State) -> bool:
    """An open word wins the round, but the boxes come before the win."""
    return state.phase is Phase.TURN and state.board.solved


def announce(state: State) -> Result | Refusal:
    """The player is about to name the word, which restarts the clock once a turn."""
    if state.naming:
        return Refusal(WonderWhy.ALREADY_NAMING)
    announced = replace(state, go=replace(state.go, announced=True))
    return Played(announced, earns_time=not state.go.announced)


def _spin(state: State) -> Result | Refusal:
    if state.go.sector is not None:
        return Refusal(WonderWhy.ALREADY_SPUN)
    spun = Spun(state.go.seat, sector_of(state.seed, state.spins))
    state = replace(state, spins=state.spins + 1, go=replace(state.go, sector=spun.sector))
    return _pass_turn(state, spun) if spun.sector == "skip" else Played(state, (spun,))


def _name_letter(state: State, text: str) -> Result | Refusal:
    go, letter = state.go, state.board.read_letter(text)
    if isinstance(letter, Refusal):
        return letter
    if go.sector is None:
        return Refusal(WonderWhy.SPIN_FIRST)
    cells = len(state.board.cells_with(letter))
    named = LetterNamed(go.seat, letter, cells, gain(go.sector, state.points, cells))
    state = replace(
        state,
        board=state.board.with_letter(letter),
        seats=replace(state.seats, points=_credited(state.seats.points, go.seat, named.gain)),
        go=replace(go, sector=None, streak=go.streak + 1),
    )
    if not cells:
        return _pass_turn(state, named)
    if state.go.streak == STREAK_FOR_BOXES:
        return Played(replace(state, phase=Phase.BOXES), (named, BoxesBrought(go.seat)))
    return Played(state, (named,))


def _name_word(state: State, text: str) -> Result | Refusal:
    go, right = state.go, state.board.read_word(text)
    if isinstance(right, Refusal):
        return right
    if not right:
        return _pass_turn(state, WordNamed(go.seat, quoted(text), right=False, gain=0))
    named = WordNamed(go.seat, state.board.puzzle.answer, right=True, gain=gain(go.sector, state.points, 1))
    seats = replace(state.seats, points=_credited(state.seats.points, go.seat, named.gain))
    return Played(replace(state, board=state.board.with_word(), seats=seats), (named,))


def _open_box(state: State, box: str) -> Result:
    opened = BoxOpened(state.go.seat, int(box), money_in(box, state.seed, state.spins))
    seats = replace(state.seats, money=_credited(state.seats.money, opened.seat, opened.money))
    return Played(replace(state, phase=Phase.TURN, seats=seats, go=replace(state.go, streak=0)), (opened,))


def _pass_turn(state: State, cause: Event) -> Result:
    order = state.round.seats
    seat = order[(order.index(state.go.seat) + 1) % len(order)]
    return Played(replace(state, go=Go(seat)), (cause, TurnBegan(seat)))


def _credited(sums: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*sums[:seat], sums[seat] + amount, *sums[seat + 1 :])
