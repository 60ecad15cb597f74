"""Gathering the signs of each row's answer. It is accepted only if they agree."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.importer.evidence import answers, marks, tidying
from bot.importer.evidence.keys import apply_keys
from bot.importer.evidence.marks import Options
from bot.importer.evidence.schemes import SCHEMES, read_by
from bot.importer.evidence.sequences import take_sequence
from bot.importer.playable import EXCERPT, one_line
from bot.importer.results import Choices
from bot.importer.rows import Found, Row
from bot.ui.phrase import say


def prepare(found: Found) -> list[tuple[Row, list[Options]]]:
    """Takes labels and marks out of the texts. Returns the rows with options, and what their marks say."""
    marks.give_looks(found)
    tidying.tidy(found)
    rows = [row for row in found.rows if row.options and not row.kind and (not row.fault or row.stem)]
    said: list[list[Options]] = [[] for _ in rows]
    # A mark may stand before the label, or after it: «б) +Париж».
    for is_last in (False, True):
        signs = [(row, marks.signs_of(row)) for row in rows]
        found_marks = [] if is_last and any(said) else marks.marks_in(signs)
        said = [each + marks.take_marks(*pair, found_marks) for each, pair in zip(said, signs, strict=True)]
        marks.note(found, found_marks)
        texts = [row.options for row in rows]
        tidying.take_labels([] if is_last else rows)
        if texts == [row.options for row in rows]:
            break
    return list(zip(rows, said, strict=True))


def gather(found: Found, choices: Choices) -> None:
    """Fills in `right`, or else a fault."""
    if found.canonical:
        answers.settle(found, choices)
        return
    apply_keys(found)
    marked = prepare(found)
    for row, said in marked:
        take_sequence(row, is_marked=bool(said))
    for row in found.rows:
        if row.keyed and not row.answers:
            row.answers, row.keyed = (row.keyed,), ""
    tidying.take_bracketed_answers(found)
    marked = [(row, [*said, row.right] if row.right else said) for row, said in marked if not row.kind]
    for row, _ in marked:
        row.right = None if row.answers else row.right
    answers.settle(found, choices)
    _take_the_example(found, choices)
    _weigh(marked)
    _settle_the_rest(found, [row for row, _ in marked], choices)
    for row, _ in marked:
        tidying.finish(row)


def _take_the_example(found: Found, choices: Choices) -> None:
    """«2-1» says that the third row's second option is right."""
    if given := re.fullmatch("([0-9]{1,5})-([0-9])", choices.get("example", "")):
        for row in found.rows[int(given[1]) :][:1]:
            row.right = (int(given[2]),) if int(given[2]) < len(row.options) else row.right


def _weigh(marked: Sequence[tuple[Row, list[Options]]]) -> None:
    compared = [set(row.right) == set(said[0]) for row, said in marked if row.right and row.answers and said]
    # A look that is mostly on wrong options is only how the file is set.
    is_decoration = len(compared) > 4 and 3 * sum(compared) < len(compared)
    for row, said in marked:
        signs = [row.right] * bool(row.right) + ([] if is_decoration and row.answers else said)
        if row.keyed:
            as_keyed = replace(row, answers=(row.keyed,))
            readings = list(filter(None, (read_by(way, as_keyed) for way in SCHEMES if way != "from-0")))
            signs.append(next((each for each in readings if each in signs), readings[0] if readings else ()))
        if len({frozenset(each) for each in signs if each}) > 1:
            row.doubt("reading-answers-disagree")
        elif row.answers and row.right is None and said:
            row.doubt("reading-answer-unmatched", answer=one_line(row.answers[0], EXCERPT))
        row.right = next(filter(None, signs), row.right)


def _settle_the_rest(found: Found, rows: list[Row], choices: Choices) -> None:
    """A few known answers may show which sign is the mark. A sign that nothing bears out is only a hint."""
    unsettled = [row for row in rows if not (row.right or row.answers)]
    if not unsettled:
        return
    if ("example" in choices or "key" in choices) and (explained := marks.explaining(rows)):
        for row, signs, mark in explained:
            row.right = next(iter(marks.take_marks(row, signs, [mark])), row.right)
        marks.note(found, [mark])
        return
    if "example" in choices:
        found.assume("reading-assumed-no-mark")
    hints = [(row, hint) for row in unsettled if (hint := marks.hinted(marks.signs_of(row)))]
    answered = sum(bool(each.answers or each.kind) for each in found.rows)
    is_keyless = len(unsettled) == len(rows) and 2 * answered <= len(found.rows)
    if is_keyless and ((10 * len(hints) <= len(rows) and not found.keys) or "right" in choices):
        answers.settle_unmarked(found, unsettled, choices)
        return
    for row, hint in hints:
        row.right, row.fault = hint, row.fault or say("reading-styles-unclear")
