"""Giving each question what a key says of its number. Numbers that do not tally put the key in doubt."""

from collections.abc import Sequence
from itertools import groupby

from bot.importer.rows import Found, Key, Row, start_of
from bot.ui.phrase import say

_AS_LATIN = str.maketrans("АВС", "ABC")


def apply_keys(found: Found) -> None:
    if not (found.keys and found.rows):
        return
    found.assume("reading-assumed-key")
    rows = found.rows
    if 2 * sum(bool(row.number) for row in rows) < len(rows):
        for number, row in enumerate(rows, 1):
            row.number = str(number)
    # A key speaks of the questions above it. Keys with none between them stand together.
    lines = [start_of(row)[1] for row in rows]
    done = 0
    for end, keys in groupby(
        found.keys,
        lambda key: sum(x < key.line for x in lines) if found.is_written and key.line else len(rows),
    ):
        if end == done:
            # It stands before its questions, or has none.
            end = len(rows) if not done and found.keys[0].line == found.keys[-1].line else end
            found.left_out |= {} if end > done else {"key": say("reading-key")}
        if numbered := [row for row in rows[done:end] if row.number]:
            _apply(list(keys), numbered)
        done = end


def _variants(rows: Sequence[Row]) -> list[list[Row]]:
    parts: list[list[Row]] = [[]]
    taken: set[str] = set()
    for row in rows:
        if row.number in taken and row.number.lstrip("AАBВCСБ") == "1":
            parts.append([])
            taken = set()
        parts[-1].append(row)
        taken.add(row.number)
    return parts


def _tallies(key: Key, rows: list[Row]) -> bool:
    numbers = {row.number.translate(_AS_LATIN) for row in rows}
    keyed = {number.translate(_AS_LATIN) for number, _ in key.entries}
    return len(numbers & keyed) > 0.9 * len(numbers | keyed)


def _apply(keys: list[Key], rows: list[Row]) -> None:
    variants = _variants(rows)
    if len(variants) > len(keys):
        # A course's contents and its tasks for an essay are numbered too.
        variants = [each for each in variants if any(row.options for row in each)] or variants
    tallying = [each for each in variants if any(_tallies(key, each) for key in keys)]
    by_name = {key.variant: key for key in keys}
    if all([*by_name, *(each[0].variant for each in variants)]) and len(by_name) == len(keys):
        is_unclear = len({each[0].variant for each in variants}) < len(variants)
        for variant in variants:
            if variant[0].variant in by_name:
                _apply_to_one(by_name[variant[0].variant], variant)
            else:
                for row in variant:
                    _doubt(row)
    elif len(keys) in (len(variants), len(tallying)):
        for key, variant in zip(keys, variants if len(variants) == len(keys) else tallying, strict=True):
            _apply_to_one(key, variant)
        # The key may as well belong to any other real questions.
        others = [row for each in variants if not any(row.keyed for row in each) for row in each]
        is_unclear = len(variants) > len(keys) and any(x.labels and "?" in x.question for x in others)
    else:
        answers, is_unclear = [answer for key in keys for _, answer in key.entries], True
        for row, answer in zip(rows, answers, strict=True) if len(answers) == len(rows) else ():
            row.keyed = answer
    for row in rows if is_unclear else ():
        _doubt(row)


def _apply_to_one(key: Key, rows: list[Row]) -> None:
    answers = {number.translate(_AS_LATIN): answer for number, answer in key.entries}
    numbers = [row.number.translate(_AS_LATIN) for row in rows]
    if answers.keys().isdisjoint(numbers):
        answers = {number.lstrip("ABC"): answer for number, answer in answers.items()}
        numbers = [each.lstrip("ABC") for each in numbers]
    # A title or an instruction that has taken a number moves the rest by one.
    is_moved = bool(rows[-1].options and not rows[0].options and numbers[-1] not in answers)
    is_unclear = is_moved or len(set(numbers)) < len(numbers) or len(answers) < len(key.entries)
    following = dict(zip(answers, list(answers)[1:], strict=False))
    for number, row in zip(numbers, rows, strict=True):
        row.keyed = answers.get(number, "")
        # The next question was not found, so it may be a part of this one.
        is_next_lost = number in following and following[number] not in numbers and row is not rows[-1]
        if row.keyed and (is_unclear or is_next_lost):
            _doubt(row)


def _doubt(row: Row) -> None:
    if not (row.answers or row.right):
        row.doubt("reading-key-unclear")
