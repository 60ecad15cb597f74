"""Tell which kind of text a file is, and find its rows."""

import re
from collections.abc import Sequence
from itertools import islice

from bot.importer import limits
from bot.importer.evidence.gathering import prepare
from bot.importer.formats.delimited import Dialect, dialect_of, lines_of
from bot.importer.layouts.gift import is_gift, read_gift
from bot.importer.layouts.pairs import on_one_line, on_two_lines, read_pairs, under_themes
from bot.importer.layouts.tables import read_tables
from bot.importer.layouts.written.lines import asks, labels_in
from bot.importer.layouts.written.reading import is_an_open_question, read_written
from bot.importer.playable import EXCERPT, one_line
from bot.importer.results import Choices
from bot.importer.rows import Found, Line

# The kind of a text is judged by so many lines at each end.
SAMPLE = 1000


def lines_in(text: str) -> list[Line]:
    return [Line(number, [line]) for number, line in enumerate(re.split("[\n\x0b\x0c]", text), 1)]


def read_text(text: str, found: Found, choices: Choices, styled: Sequence[Line] = ()) -> None:
    """The kinds are tried from the one with the surest signs to the one with none.

    A document has its `styled` lines too.
    """
    text = text if styled else text.replace("\x0b", "\n").replace("\x0c", "\n")
    if text.count("\n") > limits.MAX_LINES:
        text = re.sub(r"\n\s*\n", "\n\n", text)
        limits.check_lines(text.count("\n") - text.count("\n\n"))
    dialect, lines = dialect_of(text), styled or lines_in(text)
    is_moodles = text.startswith(("// question:", "$CATEGORY:")) and is_gift(text)
    if dialect and dialect.headed and dialect.parted > 0.3 and not is_moodles:
        _read_table(text, dialect, found, choices)
    elif themed := under_themes(_lists(text), choices):
        found.rows = themed
    elif is_moodles or (is_gift(text) and not _is_wide(dialect)):
        found.rows = read_gift(text, found)
    elif not _is_wide(dialect) and _is_a_written_test(lines, is_table=_is_table(text, dialect)):
        read_written(lines, found)
        found.is_written = True
    elif dialect and _is_table(text, dialect):
        _read_table(text, dialect, found, choices)
    else:
        _read_lines(text, dialect, found, choices)


def _read_table(text: str, dialect: Dialect, found: Found, choices: Choices) -> None:
    # Only under a header may a question take several lines.
    most = None if dialect.headed else 2 * limits.MAX_QUESTIONS
    if lines := list(islice(lines_of(text, dialect.separator), most)):
        limits.check_count(len(lines) if len(lines) == most else 0)
        read_tables([lines], found, choices)


def _lists(text: str) -> list[Line]:
    """Lines such as «Птицы:», each with the words under it."""
    lists: list[Line] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.rstrip().endswith(":"):
            lists.append(Line(number, [line.strip(": \t")]))
        elif line.strip() and not lists:
            return []
        elif line.strip():
            lists[-1].cells.append(line.strip())
    return lists


def _is_wide(dialect: Dialect | None) -> bool:
    """No other kind of text has the same few tabs, bars or semicolons on every line."""
    return dialect is not None and dialect.width > 3 and dialect.share > 0.9 and dialect.separator != ","


def _is_a_written_test(lines: Sequence[Line], *, is_table: bool) -> bool:
    """Options with no labels tell of one only if the text can be read in no plainer way."""
    trial, sample = Found(), lines if len(lines) < 2 * SAMPLE else [*lines[:SAMPLE], *lines[-SAMPLE:]]
    read_written(sample, trial)
    marked, rows = {id(row) for row, said in prepare(trial) if said}, trial.rows
    if rows and trial.keys:
        return True
    sure = [row for row in rows if row.answers or id(row) in marked]
    offering = [row for row in rows if 2 <= len(row.options) <= 10 and not (row.answers or id(row) in marked)]
    whole = sure + [row for row in offering if row.labels or asks(row.question) or any(row.looks)]
    labelled = sum(bool(row.labels) for row in whole)
    if is_table:
        return 2 * labelled > len(rows)
    texts = [text for line in sample if (text := " ".join(line.cells).strip())]
    if 3 * len(sure) <= len(rows) and on_one_line([Line(1, [each]) for each in texts]):
        # A title over a numbered list of words looks like one question.
        return len(whole) > 1 and 3 * labelled > len(rows)
    unanswered = sum(is_an_open_question(row) and not row.answers for row in rows)
    if len(rows) > 1 and 5 * (len(whole) + unanswered) > 4 * len(rows):
        return True
    if len(whole) == 1 and not sure:
        is_lettered = "".join(whole[0].labels).isalpha()
        return len(rows) == 1 and (is_lettered or (len(whole[0].options) < 7 and asks(whole[0].question)))
    length = sum(row.question.count("\n") + 1 for row in whole)
    return (3 * len(whole) > len(rows) or len(whole) > 4) and length < 20 * len(whole)


def _is_table(text: str, dialect: Dialect | None) -> bool:
    if dialect is None or dialect.parted < 0.7:
        return False
    if dialect.separator != ",":
        return dialect.width > 2 or (dialect.share > 0.9 and '"' in text)
    # Prose has a space after each comma.
    return (
        2 * text.count(", ") < text.count(",") or '",' in text or (dialect.width > 4 and dialect.share > 0.8)
    )


def _read_lines(text: str, dialect: Dialect | None, found: Found, choices: Choices) -> None:
    lines = [Line(number, [line.strip()]) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    lines = [line for line in lines if not line.cells[0].lower().startswith("sep=")]
    stands_apart = len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1
    if stands_apart and not on_one_line(lines[:1]) and not labels_in(lines[0].cells[0]):
        found.assume("reading-assumed-heading", text=one_line(lines.pop(0).cells[0], EXCERPT))
    if not lines:
        return
    if pairs := on_one_line(lines):
        found.rows = read_pairs(pairs, found, choices)
    elif groups := _groups(lines):
        read_tables([groups], found, choices)
    elif dialect and dialect.share > 0.8 and len(lines) > 1 and dialect.width != 3:
        _read_table(text, dialect, found, choices)
    else:
        found.rows = on_two_lines(lines, found, choices)


def _groups(lines: list[Line]) -> list[Line]:
    """Questions with bare options under them, told apart by empty lines or by question marks."""
    spaced = 1 < 2 * (lines[-1].number - lines[0].number + 1 - len(lines)) < 2 * len(lines) - 2
    groups: list[Line] = []
    for index, line in enumerate(lines):
        gap = not index or line.number > lines[index - 1].number + 1
        if not index or (gap if spaced else line.cells[0].endswith("?")):
            groups.append(Line(line.number, []))
        groups[-1].cells += line.cells
    if spaced and len(groups) > 1 and sum(len(group.cells) == 2 for group in groups) > 0.7 * len(groups):
        return groups
    heads = [group.cell(group.cells[0].isdigit()) for group in groups]
    asked = sum("?" in head or head.endswith((":", "…")) for head in heads)
    fitting = sum(3 <= len(group.cells) <= 9 for group in groups)
    sure = 2 * asked > len(groups) and (spaced or len({len(group.cells) for group in groups}) <= 2)
    return groups if fitting > 0.7 * len(groups) and sure else []
