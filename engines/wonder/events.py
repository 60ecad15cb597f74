"""What everyone in the studio sees and hears."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engines.wonder.drum import Sector


class Stage(StrEnum):
    """What a word is played for."""

    HEAT = "heat"
    FINAL = "final"
    QUICK = "quick"
    SUPER = "super"


class Ending(StrEnum):
    """What came of the super game."""

    DECLINED = "declined"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    robot: bool
    points: int
    money: int


@dataclass(frozen=True, slots=True)
class Greeted:
    kind: Literal["greeted"] = "greeted"


@dataclass(frozen=True, slots=True)
class Invited:
    """A round begins. Rounds count from 1, and `seats` are in the order of play."""

    stage: Stage
    round: int
    seats: tuple[int, ...]
    kind: Literal["invited"] = "invited"


@dataclass(frozen=True, slots=True)
class Asked:
    """The puzzle with this id has now been shown."""

    puzzle: str
    question: str
    kind: Literal["asked"] = "asked"


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class Spun:
    seat: int
    sector: Sector
    kind: Literal["spun"] = "spun"


@dataclass(frozen=True, slots=True)
class LetterNamed:
    """`cells` is how many it opened: 0 for a letter that is not in the word."""

    seat: int
    letter: str
    cells: int
    gain: int
    kind: Literal["letter"] = "letter"


@dataclass(frozen=True, slots=True)
class WordNamed:
    """A right word is spelled as on the board. A wrong one is the player's own text."""

    seat: int
    word: str
    right: bool
    gain: int
    kind: Literal["word"] = "word"


@dataclass(frozen=True, slots=True)
class TimeRanOut:
    seat: int
    kind: Literal["time-ran-out"] = "time-ran-out"


@dataclass(frozen=True, slots=True)
class BoxesBrought:
    seat: int
    kind: Literal["boxes"] = "boxes"


@dataclass(frozen=True, slots=True)
class BoxOpened:
    """`money` is 0 for the empty box."""

    seat: int
    box: int
    money: int
    kind: Literal["box"] = "box"


@dataclass(frozen=True, slots=True)
class RoundWon:
    """All that a round's closing board needs, since the state has by then moved on."""

    stage: Stage
    round: int
    question: str
    word: str
    players: tuple[Player, ...]
    winner: int
    robots_only: bool
    kind: Literal["round-won"] = "round-won"


@dataclass(frozen=True, slots=True)
class Crowned:
    """The winner of the game hears the score."""

    seat: int
    points: int
    kind: Literal["crowned"] = "crowned"


@dataclass(frozen=True, slots=True)
class Bought:
    seat: int
    prize: str
    price: int
    kind: Literal["bought"] = "bought"


@dataclass(frozen=True, slots=True)
class Offered:
    """The super game is offered, and `stake` is the prizes that losing it would cost."""

    seat: int
    stake: tuple[str, ...]
    kind: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class Accepted:
    seat: int
    kind: Literal["accepted"] = "accepted"


@dataclass(frozen=True, slots=True)
class GaveUp:
    seat: int
    kind: Literal["gave-up"] = "gave-up"


@dataclass(frozen=True, slots=True)
class Rewarded:
    """What the champion takes home, and the secrets. `word` is empty if the super game was declined.

    `prizes` are those bought: kept, unless the ending is `LOST`. The super prize goes with `WON` alone.
    """

    seat: int
    ending: Ending
    prizes: tuple[str, ...]
    money: int
    super_prize: str
    word: str
    kind: Literal["rewarded"] = "rewarded"


@dataclass(frozen=True, slots=True)
class Farewell:
    kind: Literal["farewell"] = "farewell"


Event = Annotated[
    Greeted
    | Invited
    | Asked
    | TurnBegan
    | Spun
    | LetterNamed
    | WordNamed
    | TimeRanOut
    | BoxesBrought
    | BoxOpened
    | RoundWon
    | Crowned
    | Bought
    | Offered
    | Accepted
    | GaveUp
    | Rewarded
    | Farewell,
    Field(discriminator="kind"),
]
