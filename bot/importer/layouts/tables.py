"""Find the rows in tables: under a header if there is one, else by what the columns hold."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any

from bot.importer import limits
from bot.importer.labels import flag_of, token_of, tokens_of
from bot.importer.layouts.fields import Record, read_records
from bot.importer.layouts.written.answer_key import cut_keys, keys_in
from bot.importer.levels import is_level_heading, level_number
from bot.importer.names import ANSWERING, Role, name_of
from bot.importer.playable import EXCERPT, one_line
from bot.importer.results import Choices, Unusable
from bot.importer.rows import Found, Key, Line, Row
from bot.ui.phrase import say

# How far down a header may be, under titles and instructions.
HEADER_DEPTH = 12

_ASKING = {Role.QUESTION, Role.CLUE, Role.TEXT}
_LIST = re.compile(r"[|;\n].*[|;\n]|\||, .*, |\s[бБbB2]\)", re.DOTALL)
_TICKING = {Role.RIGHT, Role.ANSWER, Role.UNKNOWN}


@dataclass(frozen=True, slots=True)
class _Table:
    header: list[str]
    lines: list[Line]


def is_header(cells: list[str]) -> bool:
    """Cells such as «Вопрос 1», «Ответ 1» or «2» are what a row of questions may hold too."""
    names = [name_of(cell) for cell in cells[: limits.MAX_COLUMNS] if cell and not cell.endswith("?")]
    roles = {name.role for name in names}
    asks = any(name.role in _ASKING and not name.label for name in names)
    return (asks and not roles.isdisjoint(ANSWERING)) or roles == {Role.TOPIC, Role.WORD}


def read_tables(sheets: list[list[Line]], found: Found, choices: Choices) -> None:
    """Sheets with no header and the same width are read as one table, so that they agree."""
    for line in chain.from_iterable(sheets):
        if any(line.cells[limits.MAX_COLUMNS :]):
            raise Unusable(say("reading-too-wide", limit=limits.MAX_COLUMNS))
        del line.cells[limits.MAX_COLUMNS :]
    sheets, found.keys = _without_key(sheets)
    tables = [_table(part, found) for lines in sheets for part in _parts(lines)]
    headed = [(table.header, _records(table)) for table in tables if table.header]
    bare: defaultdict[int, list[Line]] = defaultdict(list)
    for table in tables:
        if not table.header and table.lines:
            lines = _folded(table.lines, found)
            bare[max(map(_used, lines))] += lines
    limits.check_count(sum(len(records) for _, records in headed) + sum(map(len, bare.values())))
    for header, records in headed:
        if whole := [each for each in records if isinstance(each, Record)]:
            width = max(max(record.values) + 1 for record in whole)
            found.rows += read_records(header + [""] * (width - len(header)), whole, found, choices)
        found.rows += [each for each in records if isinstance(each, Row)]
    for width, lines in bare.items():
        # Beside sheets with headers, one with no header and no questions is notes or a legend.
        if headed and (width < 4 or not any(_ends_in_answer(line) or "?" in line.cell(0) for line in lines)):
            for sheet in dict.fromkeys(line.sheet for line in lines):
                found.ignore_sheet(sheet)
            continue
        whole, shifted = _lined_up(lines)
        found.rows += read_records([""] * width, whole, found, choices) + shifted
    if found.keys and sum(len(each.entries) for each in found.keys) != len(found.rows):
        for row in found.rows:
            row.doubt("reading-key-unclear")


def _without_key(sheets: list[list[Line]]) -> tuple[list[list[Line]], list[Key]]:
    """A key of letters or numbers may be the last sheet, or stand under the last table."""

    def is_of_labels(keys: list[Key]) -> bool:
        return bool(keys) and all(tokens_of(answer) for key in keys for _, answer in key.entries)

    *rest, last = sheets
    if (
        rest
        and max(len(cell) for line in last for cell in line.cells) < 40
        and is_of_labels(keys := keys_in(last))
    ):
        return rest, keys
    start = max(
        (at for at, line in enumerate(last) if max(map(len, line.cells)) > 20 or "?" in "".join(line.cells)),
        default=0,
    )
    below = next((at for at in range(start + 1, len(last)) if _is_alone(last[at])), len(last))
    kept, keys = cut_keys([Line(0, ["?"]), *last[below:]])
    return (
        ([*rest, last[:below] + [x for x in kept[1:] if any(x.cells)]], keys)
        if is_of_labels(keys)
        else (sheets, [])
    )


def _folded(lines: list[Line], found: Found) -> list[Line]:
    """Questions that have their options under them, each brought to one line. A tick becomes a mark."""
    sparse = [
        x for x in range(_used(lines[0])) if 5 * sum(bool(line.cell(x)) for line in lines) <= 2 * len(lines)
    ]
    head = next(filter(lines[0].cell, sparse), None)
    asks = [any("?" in x or x.endswith(":") for x in line.cells) for line in lines]
    starts = [n for n, line in enumerate(lines) if (asks[n] if head is None else line.cell(head))]
    groups = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    under = [line for group in groups for line in group[1:]]
    even = head is not None or len(set(map(len, groups))) == 1
    if starts[:1] != [0] or not even or 2 * sum(asks[n] for n in starts) <= len(starts) or not under:
        return lines
    columns = {x: [line.cell(x) for line in under] for x in range(max(map(_used, under)))}
    columns = {x: cells for x, cells in columns.items() if any(cells)}
    ticks = [x for x, cells in columns.items() if None not in map(flag_of, cells)][: len(columns) - 1]
    texts = [
        x for x in columns if x not in ticks and (x == max(columns) or not all(map(token_of, columns[x])))
    ]
    if len(texts) != 1 or 5 * len(starts) > 2 * len(lines):
        return lines
    folded = []
    for first, *others in groups:
        question = max(first.cells, key=lambda cell: len(cell) * (not token_of(cell)))
        beside = first.cell(texts[0]) not in ("", question)
        offered = [first, *others] if beside else others
        options = [x.cell(texts[0]) + " (+)" * any(flag_of(x.cell(n)) for n in ticks) for x in offered]
        folded.append(replace(first, cells=[question, *options]))
        for column, cell in enumerate(first.cells):
            if cell not in ("", question) and not (beside and column in columns):
                found.leave_out(say("reading-column", column=str(column + 1)))
    return folded


def _ends_in_answer(line: Line, back: int = 1) -> bool:
    cells = line.cells[: _used(line) - back + 1]
    return len(cells) > 3 and bool(token_of(cells[-1]) or cells[-1] in cells[1:-1])


def _lined_up(lines: list[Line]) -> tuple[list[Record], list[Row]]:
    """Set aside lines that a stray separator has cut, and line up the ends of those with fewer options."""
    usual, count = Counter(len(line.cells) for line in lines).most_common(1)[0]
    even = 3 * count >= 2 * len(lines) and usual > 1
    kept = [line for line in lines if not even or _used(line) <= usual]
    shifted = [line.faulty("reading-cells-shifted") for line in lines if even and _used(line) > usual]
    width = max(map(_used, kept))
    tail = next((n for n in (3, 2, 1) if sum(_ends_in_answer(x, n) for x in kept) > 0.9 * len(kept)), 0)
    records = []
    for line in kept:
        cells = line.cells[: _used(line)]
        cut = len(cells) - tail if len(line.cells) < width else len(cells)
        cells[cut:cut] = [""] * (width - len(cells))
        records.append(Record(line.place, dict(enumerate(cells)), line.level))
    return records, shifted


def _used(line: Line) -> int:
    return max((index + 1 for index, cell in enumerate(line.cells) if cell), default=0)


def _is_alone(line: Line) -> bool:
    return len(line.cells) - line.cells.count("") == 1


def _parts(lines: list[Line]) -> list[list[Line]]:
    """Tables that stand one under another, each with columns of its own."""
    top = next((index for index, line in enumerate(lines[:HEADER_DEPTH]) if is_header(line.cells)), None)
    if top is None:
        return [lines]
    header = lines[top].cells
    asking = next((cell for cell in header if name_of(cell).role in _ASKING), None)
    cuts = [0]
    for index, line in enumerate(lines[top + 1 :], top + 1):
        if asking in line.cells and line.cells != header and _used(line) > 2 and is_header(line.cells):
            header = line.cells
            cuts.append(index)
    return [lines[start:end] for start, end in pairwise([*cuts, len(lines)])]


def _table(lines: list[Line], found: Found) -> _Table:
    """The header and the lines of questions, each with the level of its sheet or section."""
    sheet = lines[0].sheet
    if sheet and all(map(_is_alone, lines)):
        found.ignore_sheet(sheet)
        return _Table([], [])
    top = next((index for index, line in enumerate(lines[:HEADER_DEPTH]) if is_header(line.cells)), -1)
    if top > 0 and _used(lines[top]) == 2 and not _is_alone(lines[top - 1]):
        # In a list of words, «описание» and «ответ» are just two more.
        top = -1
    top = _unknown_header(lines) if top < 0 else top
    header = lines[top].cells if top >= 0 else []
    level = sheet if is_level_heading(sheet) or level_number(sheet) is not None else ""
    body: list[Line] = []
    for index, line in enumerate(lines):
        if index == top or line.cells == header or (header and _is_alone(line) and line.cells[0].isdigit()):
            continue
        text = " ".join(filter(None, line.cells)) if index < top or _is_alone(line) else ""
        if text and is_level_heading(text) and (not header or index < top or _starts(line, header)):
            level = text
        elif text and (index < top or (not header and not body and index < HEADER_DEPTH and "?" not in text)):
            found.assume("reading-assumed-heading", text=one_line(text, EXCERPT))
        else:
            line.level = level or line.level
            body.append(line)
    return _Table(_filled_in(header), body)


def _unknown_header(lines: list[Line]) -> int:
    """Where short names stand that are mostly known, or are over lines that all ask. -1 if nowhere."""
    top = next((index for index, line in enumerate(lines[:HEADER_DEPTH]) if not _is_alone(line)), 0)
    names, below = [cell for cell in lines[top].cells if cell], lines[top + 1 : top + 20]
    if not below or len(names) < 3 or any("?" in x or len(x.split()) > 3 for x in names):
        return -1
    known = sum(name_of(x).role is not Role.UNKNOWN and not x.isdigit() for x in names)
    asking = sum("?" in "".join(line.cells) for line in below) >= 0.75 * len(below) and not any(
        map(token_of, names[-2:])
    )
    return top if 2 * known > len(names) or (asking and len(set(names)) == len(names)) else -1


def _starts(line: Line, header: list[str]) -> bool:
    """Whether the line's one cell stands no further right than the questions do."""
    return _used(line) <= next((n for n, cell in enumerate(header, 1) if name_of(cell).role in _ASKING), 1)


def _filled_in(header: list[str]) -> list[str]:
    """A heading that was merged over the options' columns is written in the first of them only."""
    filled: list[str] = []
    for cell in header:
        last = name_of(filled[-1] if filled else "")
        spans = not cell and not last.label and last.role in (Role.OPTION, Role.WRONG)
        spans = spans or (not cell and last.role is Role.ANSWER and filled[-1].lower().endswith(("ы", "s")))
        filled.append(filled[-1] if spans else cell)
    return filled


def _records(table: _Table) -> list[Record | Row]:
    """A record for each question, also if it is spread over several lines. A row is one that is cut wrong."""
    roles = [name_of(cell).role for cell in table.header]
    offering = Role.OPTION if Role.OPTION in roles else Role.ANSWER
    offered = [index for index, role in enumerate(roles) if role is offering]
    asking = next((roles.index(role) for role in (Role.QUESTION, Role.CLUE, Role.TEXT) if role in roles), 0)
    groups: list[list[Line]] = []
    if len(offered) == 1:
        for line in table.lines:
            # Questions such as «Что лишнее?» may come in a row, each with all its options in one cell.
            whole = line.cell(asking) and _LIST.search(line.cell(offered[0]))
            if groups and not whole and line.cell(asking) in ("", groups[-1][0].cell(asking)):
                groups[-1].append(line)
            else:
                groups.append([line])
    if not groups or 2 * sum(len(group) > 1 for group in groups) <= len(groups):
        return [_record(table.header, line) for line in table.lines]
    return [_gathered(table.header, group, offered[0]) for group in groups]


def _gathered(header: list[str], lines: list[Line], offered: int) -> Record:
    """A question that has a line for each option, with a tick beside the right one."""
    # The options may begin on the line under the question.
    start = 0 if lines[0].cell(offered) else 1
    values: dict[int, Any] = {}
    for column, heading in enumerate(header):
        cells = [line.cell(column) for line in lines]
        flags = [flag_of(cell) for cell in cells[start:]]
        ticks = None not in flags and (any(cells[1:]) or not cells[0].isdigit())
        ticks = ticks and any(flags) and not all(flags) and name_of(heading).role in _TICKING
        values[column] = flags if ticks else next(filter(None, cells), "")
    values[offered] = [line.cell(offered) for line in lines[start:]]
    return Record(lines[0].place, values, lines[0].level)


def _record(header: list[str], line: Line) -> Record | Row:
    if not line.sheet and len(line.cells) != len(header) and _is_shifted(header, line):
        return line.faulty("reading-cells-shifted")
    cells = line.cells + [""] * (len(header) - len(line.cells))
    return Record(line.place, dict(enumerate(cells[: max(len(header), _used(line))])), line.level)


def _is_shifted(header: list[str], line: Line) -> bool:
    """A stray separator or a missing one moves the cells, and the answer would name another option."""
    if len(line.cells) > len(header):
        return _used(line) > len(header)
    cells = zip(header, line.cells, strict=False)
    options = [cell for heading, cell in cells if name_of(heading).role is Role.OPTION]
    return (
        len(options) > 2
        and any(map(token_of, options[-2:]))
        and not options[0][:1].isdigit()
        and not token_of(options[0])
    )
