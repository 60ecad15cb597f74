"""A private chat in which the bot has asked something, and takes the next message as the answer."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.chat import Place


@dataclass(frozen=True, slots=True)
class Dialogue:
    """`place` has the table that it is about. A host's `question` waits for its answer."""

    kind: Literal["introducing", "hosting"]
    place: Place
    table: str = ""
    pairs: tuple[tuple[str, str], ...] = ()
    question: str = ""
