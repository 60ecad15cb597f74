"""A test as people write it: keys, then pieces, their parts, blocks and rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.importer import limits
from bot.importer.layouts.written.answer_key import cut_keys
from bot.importer.layouts.written.blocks import blocks_of, put_aside
from bot.importer.layouts.written.cutting import pieces_of
from bot.importer.layouts.written.filling import rows_of
from bot.importer.layouts.written.lines import asks
from bot.importer.layouts.written.unlabelled import take_answer_lines
from bot.importer.playable import EXCERPT, one_line
from bot.importer.rows import Found, Line, Row

_OF_A_TEXT = re.compile(
    r"(?i)\b(?:в|из|по|к|согласно) (?:\w+(?:ом|ого|ому) )?текст[аеу]\b"
    r"|(?:речи|тему|автора?|мысль|стиль) текста|предложени[яийе]х? №? ?[0-9]|\bthe (?:text|passage)\b"
)
_TASK = re.compile(r"(?i)\w[иь]те\b|\b(?:name|write|find|give|type|fill)\b")
# Each comes about once a question, so a flood can be refused before it is parsed.
_ONCE_EACH = re.compile(r"(ANSWER|Answer|ОТВЕТ|Ответ|Правильный ответ) ?[:–—-]|[ \t+*]{0,9}[BbБб][.)]")


def read_written(lines: Sequence[Line], found: Found) -> None:
    """Any text comes out as rows. The caller judges whether they are questions."""
    signs = [each.lastindex for line in lines if (each := _ONCE_EACH.match(line.cell(0)))]
    limits.check_count(max(signs.count(1), signs.count(None)))
    lines, found.keys = cut_keys(lines)
    blocks = blocks_of(pieces_of(lines, found), found)
    take_answer_lines(blocks, found)
    rows = rows_of(blocks, found)
    is_numbered = 2 * sum(bool(row.number) for row in rows) >= len(rows)
    for row in rows:
        is_bare = not (row.options or row.answers or row.number or "?" in row.question)
        if is_bare and len(rows) > 1 and (is_numbered or not found.rows):
            put_aside(row.question, found)
        else:
            found.rows.append(row)
    _doubt_run_together(found.rows)
    _doubt_loose_options(found.rows)
    _doubt_what_lacks_its_text(found.rows, lines)


def is_an_open_question(row: Row) -> bool:
    """With or without an answer: it has a number, and asks or sets a task."""
    return bool(row.number and not row.options and ("?" in row.question or _TASK.search(row.question[:40])))


def _doubt_what_lacks_its_text(rows: list[Row], lines: Sequence[Line]) -> None:
    has_a_passage = any(len(cell) > 300 for line in lines for cell in line.cells)
    for row in rows if has_a_passage else ():
        if len(row.question) < 200 and "\n" not in row.question and _OF_A_TEXT.search(row.question):
            row.doubt("reading-needs-text")


def _doubt_loose_options(rows: list[Row]) -> None:
    """Among questions with options, a line with no number that asks nothing may be the end of some."""
    for row in rows if 2 * sum(bool(each.options) for each in rows) > len(rows) else ():
        if row.answers and not (
            row.options or row.number or asks(row.question) or _TASK.search(row.question)
        ):
            row.doubt("reading-no-options", answer=one_line(row.answers[0], EXCERPT))


def _doubt_run_together(rows: list[Row]) -> None:
    """Where the count passes over a number that is in the question before."""
    for row, after in pairwise([*rows, None]):
        if row and row.number.isdecimal() and (lost := str(int(row.number) + 1)) != (after and after.number):
            text = "\n".join([row.question, *row.options])
            is_passed = after is None or (after.number.isdecimal() and int(after.number) > int(lost))
            if is_passed and len(lost) + bool(after) > 1 and re.search(rf"\s{lost}\s?[.)]\s*[^\W\d]", text):
                row.doubt("reading-run-together", number=lost)
