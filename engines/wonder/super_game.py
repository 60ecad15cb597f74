"""The super game: three letters and one guess, with the prizes at stake."""

from dataclasses import replace

from engines.protocol import Move, Played, Refusal, Why
from engines.wonder.board import Board
from engines.wonder.events import (
    Accepted,
    Asked,
    Ending,
    Event,
    Farewell,
    GaveUp,
    LetterNamed,
    Rewarded,
    Stage,
    TimeRanOut,
    WordNamed,
)
from engines.wonder.languages import LANGUAGES
from engines.wonder.prizes import super_prize
from engines.wonder.refusals import WonderWhy
from engines.wonder.state import Phase, Result, Round, State
from engines.wonder.turn import announce
from engines.wonder.words import quoted

SUPER_LETTERS = 3


def play(state: State, move: Move) -> Result | Refusal:
    match state.phase, move.kind:
        case Phase.OFFER, "accept":
            return _accept(state)
        case Phase.OFFER, "decline":
            return _end(state, Ending.DECLINED)
        case Phase.SUPER_LETTERS, "letter":
            letter = state.board.read_letter(move.value)
            return letter if isinstance(letter, Refusal) else _name_letters(state, letter)
        case Phase.SUPER_LETTERS, "fill-letters":
            return _name_letters(state, _commonest_left(state.board), TimeRanOut(state.go.seat))
        case Phase.SUPER_LETTERS, "word" | "announce":
            return Refusal(WonderWhy.LETTERS_FIRST)
        case Phase.SUPER_WORD, "letter":
            return Refusal(WonderWhy.NO_MORE_LETTERS)
        case Phase.SUPER_WORD, "announce":
            return announce(state)
        case Phase.SUPER_WORD, "word":
            return _name_word(state, move.value)
        case Phase.SUPER_WORD, "give-up":
            return _end(state, Ending.LOST, GaveUp(state.go.seat))
        case Phase.SUPER_WORD, "pass":
            return _end(state, Ending.LOST, TimeRanOut(state.go.seat))
    return Refusal(Why.NO_SUCH_MOVE)


def _accept(state: State) -> Result:
    champion, puzzle = state.go.seat, state.later_puzzles[-1]
    round_ = Round(Stage.SUPER, state.round.number + 1, (champion,))
    state = replace(state, phase=Phase.SUPER_LETTERS, round=round_, board=Board(puzzle), later_puzzles=())
    return Played(state, (Accepted(champion), Asked(puzzle.id, puzzle.question)))


def _commonest_left(board: Board) -> str:
    left = [letter for letter in LANGUAGES[board.alphabet].commonest if letter not in board.named]
    return "".join(left[: SUPER_LETTERS - len(board.named)])


def _name_letters(state: State, letters: str, *events: Event) -> Result:
    for letter in letters:
        events += (LetterNamed(state.go.seat, letter, len(state.board.cells_with(letter)), gain=0),)
        state = replace(state, board=state.board.with_letter(letter))
        if state.board.solved:
            return _end(state, Ending.WON, *events)
    if len(state.board.named) == SUPER_LETTERS:
        state = replace(state, phase=Phase.SUPER_WORD)
    return Played(state, events)


def _name_word(state: State, text: str) -> Result | Refusal:
    right = state.board.read_word(text)
    if isinstance(right, Refusal):
        return right
    named = WordNamed(state.go.seat, state.board.puzzle.answer if right else quoted(text), right, gain=0)
    return _end(state, Ending.WON if right else Ending.LOST, named)


def _end(state: State, ending: Ending, *events: Event) -> Result:
    champion = state.go.seat
    word = "" if ending is Ending.DECLINED else state.board.puzzle.answer
    reward = Rewarded(
        champion, ending, state.bought, state.seats.money[champion], super_prize(state.seed), word
    )
    return Played(
        replace(state, phase=Phase.OVER, board=state.board.with_word()), (*events, reward, Farewell())
    )
