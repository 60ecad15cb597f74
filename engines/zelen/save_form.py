"""The keys of a save file and the types of their values. Whether they make a game is not judged here."""

import json
from typing import Annotated

import hjson
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr, ValidationError

from engines.zelen.cards import Special
from engines.zelen.save_error import SaveError, SaveProblem
from engines.zelen.state import Strength

MAX_SAVE_BYTES = 64 * 1024
LONGEST_NAME = 256
LONGEST_LOOSE_LINE = 400  # Hjson's work grows with the square of a line's length.
LONGEST_QUOTED_KEY = 40


class PlayerForm(BaseModel):
    name: Annotated[StrictStr, Field(pattern=r"\S", max_length=LONGEST_NAME)]
    hand: StrictStr
    is_human: StrictBool


class PlaceForm(BaseModel):
    card: StrictStr
    taken_by: StrictInt | None = None


class TableForm(BaseModel):
    cards: list[PlaceForm]
    specials: list[Special] = []


class RoundForm(TableForm):
    """`Price` is what the round was played at."""

    Price: StrictStr


class SaveForm(BaseModel):
    """The description's four keys, then those that it lacks. `history` is the latest rounds, oldest first."""

    Price: StrictStr
    Round: StrictInt
    current_player_index: StrictInt
    players: list[PlayerForm]
    robots: Strength = Strength.NORMAL
    table: TableForm | None = None
    history: list[RoundForm] = []


def read_form(text: str) -> SaveForm:
    if len(text) > MAX_SAVE_BYTES or len(text.encode(errors="replace")) > MAX_SAVE_BYTES:
        raise SaveError(SaveProblem.TOO_BIG)
    try:
        document = _parse(text.removeprefix("\ufeff"))
    except SaveError:
        raise
    # Hjson lets IndexError out at an unclosed comment, and OverflowError at 1e999.
    except (ValueError, RecursionError, IndexError, OverflowError) as error:
        raise SaveError(SaveProblem.UNREADABLE) from error
    if not isinstance(document, dict):
        raise SaveError(SaveProblem.UNREADABLE)
    try:
        return SaveForm.model_validate(document)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
        problem = SaveProblem.MISSING if fault["type"] == "missing" else SaveProblem.BAD_VALUE
        raise SaveError(problem, path.removeprefix(".")) from error


def _parse(text: str) -> object:
    """Strict JSON, or else Hjson, which forgives the commas that the description's example lacks."""
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError:
        if "{" not in text or max(map(len, text.split("\n"))) > LONGEST_LOOSE_LINE:
            raise
        return hjson.loads(text, object_pairs_hook=_without_duplicates)


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise SaveError(SaveProblem.DUPLICATE, key[:LONGEST_QUOTED_KEY].encode(errors="replace").decode())
        fields[key] = value
    return fields
