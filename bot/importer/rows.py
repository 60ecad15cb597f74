"""What every shape of file comes down to, before anything is decided about it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.importer import limits
from bot.importer.formats.styles import Look, Styled, joined
from bot.ui.phrase import Phrase, say
from engines.questions import Question

# Stands in a text for a picture or a formula that cannot be had. One that can has a character of its own.
PICTURE = "\ufffc"
_FIRST_MARK = 0x100000
PICTURES = re.compile(f"[{PICTURE}{chr(_FIRST_MARK)}-{chr(_FIRST_MARK + 0xFFFD)}]+")
# Before a trait in an option's look: only its label has it, or a part of its text, or it is a sign beside it.
OF_THE_LABEL, OF_A_PART, SIGN = "label:", "part:", "sign:"


def look_of(option: Styled, label: Look = frozenset(), tick: str = "") -> Look:
    if not (option.styles or label or tick):
        return label
    whole = option.look()
    parts = (OF_A_PART + each for each in option.look(0) - whole)
    return whole.union(parts, (OF_THE_LABEL + each for each in label), [SIGN + tick] if tick else ())


class Listed(NamedTuple):
    labels: tuple[str, ...]
    texts: tuple[str, ...]


@dataclass(slots=True)
class Row:
    """A would-be question, as written. A `fault` keeps it from play."""

    place: Phrase
    question: str = ""
    # With their blanks, so that positions still count. `labels` are their own letters, numbers or ids.
    options: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    has_odd_labels: bool = False
    looks: tuple[Look, ...] = ()
    # What the file gives as the answer, whatever that may mean; and what a key gives for its `number`.
    answers: tuple[str, ...] = ()
    number: str = ""
    keyed: str = ""
    variant: int = 0
    # The options that are known to be right, for an "order" in their order. None until something says so.
    right: tuple[int, ...] | None = None
    # "order", "match", "number", "text" or "essay", once something has said so.
    kind: str = ""
    # The `lists` that end its question, and the `stem` before them. A matching has its `pairs`.
    stem: str = ""
    lists: tuple[Listed, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    accept: tuple[str, ...] = ()
    tolerance: float = 0
    level: str = ""
    explanation: str = ""
    topic: str = ""
    round: str = ""
    points: str = ""
    # What a field names as its picture, and the picture itself, as it is stored.
    picture: str = ""
    image: bytes = b""
    fault: Phrase | None = None
    # One of a kind that the canonical file names comes so.
    ready: Question | None = None

    def doubt(self, key: str, /, **args: str) -> None:
        """An earlier fault stays."""
        self.fault = self.fault or say(key, **args)


class Key(NamedTuple):
    """One variant's answers by their questions' numbers, the line at which they stand, and its own number."""

    line: int
    entries: tuple[tuple[str, str], ...]
    variant: int = 0


class Picture(NamedTuple):
    """`crop` has the shares that are cut off at the left, top, right and bottom."""

    content: bytes
    crop: tuple[float, ...] = ()


@dataclass(slots=True)
class Found:
    """A file's rows and keys, what it says of itself, and what has been assumed so far.

    `styles` has the cells of a table that has any, by sheet and line. A file `is_plain` if its format has
    dealt with HTML, and `is_escaped` if it is HTML throughout. `files` came with it in an archive.
    `joined` counts the lines that were added to an option.
    """

    rows: list[Row] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    assumptions: list[Phrase] = field(default_factory=list)
    title: str = ""
    language: str = ""
    game: str = ""
    canonical: bool = False
    is_plain: bool = False
    is_escaped: bool = False
    is_written: bool = False
    styles: dict[tuple[str, int], Sequence[Styled]] = field(default_factory=dict)
    pictures: dict[Picture, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    left_out: dict[str, str | Phrase] = field(default_factory=dict)
    joined: int = 0

    def leave_out(self, what: str | Phrase) -> None:
        if isinstance(what, str) and PICTURES.fullmatch(what):
            what = say("reading-pictures")
        self.left_out[str(what)] = what

    def assume(self, key: str, /, **args: str | int | Phrase) -> None:
        if (phrase := say(key, **args)) not in self.assumptions:
            self.assumptions.append(phrase)

    def ignore_sheet(self, name: str) -> None:
        self.assume("reading-assumed-sheet-ignored", sheet=name[: limits.MAX_TITLE])

    def mark_for(self, content: bytes, crop: tuple[float, ...] = ()) -> str:
        """The character that stands for a picture."""
        mark = self.pictures.setdefault(Picture(content, crop), chr(_FIRST_MARK + len(self.pictures)))
        # The limit counts questions' pictures, and one of those may be put together from ten.
        limits.check_pictures(len(self.pictures) // 10)
        return mark


@dataclass(slots=True)
class Line:
    """A row of a table, or a paragraph. `looks` has its cells again, if any has a style."""

    number: int
    cells: list[str]
    sheet: str = ""
    level: str = ""
    looks: Sequence[Styled] = ()
    is_heading: bool = False

    @staticmethod
    def of(cells: Sequence[Styled], number: int = 0, sheet: str = "", *, is_heading: bool = False) -> "Line":
        looks = cells if any(each.styles for each in cells) else ()
        return Line(number, [each.text for each in cells], sheet, looks=looks, is_heading=is_heading)

    @staticmethod
    def of_a_table(cells: Iterable[Iterable["Line"]]) -> "Line":
        """A row of a document's table, from the paragraphs of each cell."""
        return Line.of([joined(text for line in cell for text in line.styled).strip() for cell in cells])

    @property
    def styled(self) -> Sequence[Styled]:
        return self.looks or list(map(Styled, self.cells))

    @property
    def place(self) -> Phrase:
        if self.sheet:
            return say("reading-at-sheet", sheet=self.sheet, number=str(self.number))
        return at_line(self.number)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def faulty(self, key: str) -> Row:
        return Row(self.place, " | ".join(filter(None, self.cells)), fault=say(key))


def at_line(number: int) -> Phrase:
    # As text, or Fluent would group its digits.
    return say("reading-at-line", number=str(number))


def at_item(number: int) -> Phrase:
    return say("reading-at-item", number=str(number))


def start_of(row: Row) -> tuple[str, int]:
    """Its sheet, and its line or its number there."""
    return str(row.place.args.get("sheet", "")), int(str(row.place.args["number"]))
