"""A pack of questions, its canonical file, and the way to it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.ids import ChatId
from bot.questions.pictures import data_url
from engines.questions import LEVELS, Choice, Question, Word, id_from

# A pack's `game`, as files and the store have it. A pack of words has nothing else.
QUIZ_PACK, WORD_PACK = "senior", "wonder"
# The kind of a question that names none, in each.
USUAL_KIND: dict[str, type[Question]] = {QUIZ_PACK: Choice, WORD_PACK: Word}
# The sections of choices with at most so many options. Packs are stored by them.
SHORT_CHOICES, MOST_SHORT_OPTIONS = LEVELS, 6
# The section of words that need no picture, in a pack of words.
PLAIN_WORDS = ""


class PackRef(NamedTuple):
    """Where a question is kept: whose pack list, and which pack on it."""

    owner: ChatId
    pack: str


def section_of(question: Question) -> str:
    """Questions are indexed and counted by kind and level, so that a game finds those that it plays."""
    if question.kind == Word.kind and not (question.level or question.picture):
        return PLAIN_WORDS
    level = question.level or "medium"
    is_short = question.kind == Choice.kind and len(question.present().options) <= MOST_SHORT_OPTIONS
    return level if is_short else f"{question.kind}/{level}"


def level_in(section: str) -> str:
    return section.rpartition("/")[2]


@dataclass(frozen=True, slots=True)
class Draft:
    """A question that waits for a person: as much of its `record` as was read, and why it is not played.

    Once mended, it goes before the question whose fingerprint it `precedes`, or else to the end.
    """

    record: dict[str, Any]
    doubt: str
    precedes: str = field(default="", compare=False)

    @property
    def id(self) -> str:
        return id_from(json.dumps(self.record, sort_keys=True))

    @property
    def picture(self) -> str:
        return str(self.record.get("picture", ""))

    def canonical(self) -> dict[str, Any]:
        return self.record | {"doubt": self.doubt}


@dataclass(frozen=True, slots=True)
class Pack:
    """It has the `pictures` of its questions, by their ids, only on its way from a file or to one."""

    game: str
    title: str
    language: str
    questions: tuple[Question, ...]
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    drafts: tuple[Draft, ...] = ()

    @property
    def picture_ids(self) -> set[str]:
        return {*(each.picture for each in self.questions), *(each.picture for each in self.drafts)} - {""}

    def to_json(self, *, compact: bool = False) -> str:
        questions = [question.canonical() for question in self.questions]
        drafts = [each.canonical() for each in self.drafts]
        for record in (*questions, *drafts):
            if "picture" in record:
                record["picture"] = data_url(self.pictures[record["picture"]])
        document = {"game": self.game, "title": self.title, "language": self.language, "questions": questions}
        document |= {"drafts": drafts} if drafts else {}
        if compact:
            return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"

    @staticmethod
    def from_json(text: str | bytes) -> "Pack":
        """Read a file that is known to be canonical, such as a built-in pack."""
        return _PACK.validate_json(text)


_PACK = TypeAdapter(Pack)
