"""Setting up and playing the quiz in tests."""

from engines import Move, Played
from engines.senior import LETTERS, LEVELS, Event, Question, Result, Senior, Setup, State

senior = Senior()


def questions(count: int = 15, options: int = 4) -> tuple[Question, ...]:
    choices = ("yes", "no", "never", "maybe", "later", "once")[:options]
    return tuple(
        Question(f"q{n + 1}", f"Question {n + 1}?", choices, 0, LEVELS[n // 5 % 3], f"Because {n + 1}.")
        for n in range(count)
    )


def play(state: State, move: Move) -> Played[State, Event]:
    played = senior.apply(state, 0, move)
    assert isinstance(played, Played), played
    return played


def move_for(state: State, button: str) -> Move:
    """A move by its kind, or a "right" or "wrong" answer."""
    if button not in ("right", "wrong"):
        return Move(button)
    fitting = (option for option in state.standing if (option == state.question.right) == (button == "right"))
    return Move("answer", LETTERS[next(fitting)])


def press(state: State, buttons: str) -> State:
    for button in buttons.split():
        state = play(state, move_for(state, button)).state
    return state


def at_question(rung: int, *, options: int = 4, seed: int = 0) -> State:
    return press(senior.start(Setup(questions(options=options)), seed).state, "right next " * (rung - 1))


def result(state: State) -> Result:
    ended = senior.view(state, 0).result
    assert ended is not None
    return ended
