"""Why a save file is refused."""

from enum import StrEnum


class SaveProblem(StrEnum):
    TOO_BIG = "too-big"
    UNREADABLE = "unreadable"
    DUPLICATE = "duplicate"
    MISSING = "missing"
    BAD_VALUE = "bad-value"
    OUT_OF_RANGE = "out-of-range"
    PLAYER_COUNT = "player-count"
    GAME_OVER = "game-over"
    WRONG_COUNT = "wrong-count"
    IMPOSSIBLE_CARDS = "impossible-cards"
    CONTRADICTION = "contradiction"


class SaveError(ValueError):
    """`field` is the path to what is at fault, such as "players[1].hand", or "" for the whole file."""

    def __init__(self, problem: SaveProblem, field: str = "") -> None:
        super().__init__(problem, field)
        self.problem = problem
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}" if self.field else self.problem.value
