"""Cutting a written test into pieces: options that share a line, lists side by side, a chatbot's markup."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from bot.importer.formats.styles import BOLD, Styled
from bot.importer.labels import places_of
from bot.importer.layouts.written.lines import (
    LABELLED,
    LIST_LETTER,
    TICK,
    Field,
    Label,
    Piece,
    asks,
    field_in,
    field_name_in,
    labels_in,
)
from bot.importer.names import Role
from bot.importer.rows import Found, Line
from bot.ui.phrase import say

_INLINE = re.compile(
    rf"(?:(?<=[\s;])|^|(?<=[a-zа-яё])(?=[A-JА-К]\)))(?:{TICK})?({LIST_LETTER}|10|[1-9])(\)|\.(?=\s|[^\W\d]{{2}}))"
    # The first «г.» in «1721 г. г. 1725» is the year's.
    r"(?!\s+\1\2\s)"
)
_BARE_LETTERS = re.compile(r"(A [^?]{1,50}?)\s+(B [^?]{1,50}?)\s+(C [^?]{1,50}?)(?:\s+(D [^?]{1,50}))?")
_ANSWER_AT_THE_END = re.compile(
    rf"\s\(?(?:(?:правильный |верный )?ответ|answer) ?[:–—-] ?(?:{LIST_LETTER}|[0-9])[).]{{0,3}}$",
    re.IGNORECASE,
)
_MARKDOWN_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*\n]{1,1000})\*\*(?![\w*])|`[^`\n]*+`")
_KEYCAP = re.compile("(?:[0-9]\ufe0f?\u20e3|🔟)++[.)]?\\s*+")
_SPOILER = re.compile(r"<details>\s*<summary>([^<>]{1,30})</summary>\s*([^<>]+)</details>")
_DECORATED = re.compile(
    "(?:[>❓❔➡▶▪▫\U0001f300-\U0001faff]\ufe0f?\\s*+)++(?P<text>.+)|(?P<ends>[*_]|\\|\\|)(?P<wrapped>.+)(?P=ends)"
)
_DETAILS = re.compile(r"\s*+(?:</?(?:details|p)\b[^<>]*+>|<summary\b.*</summary>|\s)++")
_RULE = re.compile(r"\s*+[-*_=—]{3,}+\s*+")
# Spaces typed until the line wrapped.
_FAR_APART = re.compile(rf"(?<=\S)\s{{20,}}+(?=(?:{LIST_LETTER}|[0-9]{{1,3}})[.)])")
_COUNTER = re.compile(r"(?i)(?:(?:стр\.|страница|page)\s)?[0-9]+\s(?:/|из|of)\s[0-9]+(?:\s\w+)?")


def side_by_side(line: Styled) -> list[Styled]:
    """«а) Рим  б) Париж» as two. Neither «f(a, b) + 1» nor «в) верны а) и б)» is cut."""
    text = line.text[:5000]
    if (end := _ANSWER_AT_THE_END.search(text, max(0, len(text) - 30))) and (
        len(parts := side_by_side(line[: end.start()])) > 1 or LABELLED.match(text)
    ):
        return [*parts, line[end.start() :].strip()]
    if bare := _BARE_LETTERS.fullmatch(text):
        return [line[slice(*bare.span(each))] for each in range(1, (bare.lastindex or 0) + 1)]
    runs: dict[tuple[bool, bool, str], list[tuple[int, int]]] = {}
    for found in _INLINE.finditer(text):
        run = runs.setdefault((found[1].isdigit(), found[1].isupper(), found[2]), [])
        before = text[run[-1][0] if run else 0 : found.start()]
        if before.rfind("(") > before.rfind(")"):
            continue
        is_apart = before.endswith(("  ", "\t", "\xa0 ", " \xa0", "\xa0\xa0"))
        reach = (
            5 if is_apart or (found[2] == ")" and not before[-1:].isspace()) else 1 if found[2] == "." else 3
        )
        for place in places_of(found[1]):
            if (0 < place - run[-1][1] <= reach) if run else (place == 1 or not before):
                run.append((found.start(), place))
                break

    def is_a_list(style: str, run: list[tuple[int, int]]) -> bool:
        is_spaced = all(re.search(r"\s\s$|\t$|;\s?$", text[:at]) for at, _ in run[1:])
        is_a_mention = re.search(r"\w\)(?:,| и| или| and| or) \w\)", text)
        return len(run) > (1 if style == ")" or is_spaced else 2) and (is_spaced or not is_a_mention)

    cuts = max((run for (*_, style), run in runs.items() if is_a_list(style, run)), key=len, default=[])
    starts = sorted({0, *(at for at, _ in cuts)})
    parts = [line[start:stop].strip() for start, stop in zip(starts, [*starts[1:], None], strict=True)]
    return [each[: len(each.text.rstrip(","))] if cuts else each for each in parts]


def _without_markdown(line: Styled) -> Styled:
    """And without what a chatbot puts around a label or a field."""
    done, end = Styled(), 0
    for found in _MARKDOWN_BOLD.finditer(line.text) if "**" in line.text else ():
        if found[1]:
            done += line[end : found.start()] + Styled(found[1], (BOLD,) * len(found[1]))
            end = found.end()
    line = (done + line[end:] if end else line).strip()
    if keycap := _KEYCAP.match(line.text):
        return Styled(f"{re.sub('[^0-9]', '', keycap[0]) or 10}. ") + line[keycap.end() :]
    if spoiler := _SPOILER.fullmatch(line.text):
        return Styled(f"{spoiler[1].rstrip(': ')}: {spoiler[2]}")
    if dressed := _DECORATED.fullmatch(line.text):
        inner = line[slice(*dressed.span("text" if dressed["text"] else "wrapped"))]
        return inner if field_in(inner.text) or (dressed["text"] and _family(inner)) else line
    return line


def _family(cell: Styled) -> str:
    return next((each.family for each in labels_in(cell.text) if each.name), "")


def _by_columns(rows: list[tuple[int, list[Styled]]]) -> list[tuple[int, Styled]]:
    """Two lists that stand side by side are read one after the other. A label joins the cell after it."""
    for _, cells in rows:
        for at in range(len(cells) - 1):
            if (
                re.fullmatch(rf"(?:{LIST_LETTER}|[0-9]{{1,3}})[.)]?", cells[at].text)
                and len(cells[at + 1].text) > 2
            ):
                label = cells[at] + Styled(" " if cells[at].text[-1] in ".)" else ") ")
                cells[at : at + 2] = label + cells[at + 1], Styled()
    sides = [[_family(each) for each in cells if each.text] for _, cells in rows]
    paired = [len(each) == 2 and all(each) and each[0][0] != each[1][0] for each in sides]
    if True in paired and (paired.count(True) > 1 or "\n" in rows[paired.index(True)][1][-1].text):
        first, last = paired.index(True), len(paired) - 1 - paired[::-1].index(True)
        while sides[last + 1 :] and len(sides[last + 1]) == 1 and sides[last + 1][0] in sides[first]:
            last += 1
        items = [(number, each) for number, row in rows[first : last + 1] for each in row]
        items.sort(key=lambda pair: _family(pair[1])[:1] != sides[first][0][0])
        return [
            *_by_rows(rows[:first]),
            *items,
            *_by_columns(rows[last + 1 :][:200]),
            *_by_rows(rows[last + 201 :]),
        ]
    return _by_rows(rows)


def _by_rows(rows: list[tuple[int, list[Styled]]]) -> list[tuple[int, Styled]]:
    """Cells with no labels stay on their line."""
    lines = []
    for number, cells in rows:
        filled = [each for each in cells if each.text]
        if any((_family(each) and not each.text.isdigit()) or "\n" in each.text for each in filled):
            lines += [(number, each) for each in filled]
        elif filled:
            lines.append((number, sum((Styled(" | ") + each for each in filled[1:]), filled[0])))
    return lines


def _cells(line: Line) -> list[Styled]:
    cells = list(line.styled)
    if len(cells) == 1 and (
        gap := re.search(rf"(?<=\S)(?:\t|\s\s)\s*+(?=(?:{LIST_LETTER}|[0-9])[.)])", cells[0].text)
    ):
        left, right = cells[0][: gap.start()].strip(), cells[0][gap.end() :]
        if _family(left) and _family(left)[0] != _family(right)[:1] and len(side_by_side(cells[0])) == 1:
            return [left, right]
    return cells


def _in_cells(lines: Sequence[Line]) -> Iterator[tuple[Line, list[Styled]]]:
    """Of two lists that are set side by side with tabs, the longer goes on alone."""
    families: list[str] = []
    for line in lines:
        cells = _cells(line)
        if len(cells) > 1:
            families = [each for each in map(_family, cells) if each] if len(line.cells) == 1 else []
        elif families and (own := labels_in(cells[0].text.strip())) and own[0].family in families:
            is_next = not asks(cells[0].text) and 1 not in own[0].places and own[0].family[-1] == ")"
            cells, families = ([cells[0].strip(), Styled()], families) if is_next else (cells, [])
        else:
            families = []
        yield line, cells


def _lines(cell: Styled) -> list[Styled]:
    lines = cell.lines() if "\n" in cell.text else [cell]
    if len(cell.text) < 150:
        return lines
    cuts = [
        [0, *(each.end() for each in _FAR_APART.finditer(x.text) if each.end() > 90), None] for x in lines
    ]
    return [line[start:end] for line, own in zip(lines, cuts, strict=True) for start, end in pairwise(own)]


def _without_counters(pieces: list[Piece], found: Found) -> list[Piece]:
    """«3 / 15» or «1 из 1» beside each question. Options of that form would stand together."""
    places = {at for at, piece in enumerate(pieces) if _COUNTER.fullmatch(piece.text)}
    alone = sum(places.isdisjoint((at - 1, at + 1)) for at in places)
    if alone < max(3, 0.6 * len(places)):
        return pieces
    found.leave_out(say("reading-page-numbers"))
    return [piece for at, piece in enumerate(pieces) if at not in places]


def _indent_of(line: str) -> int:
    spaced = line[:100].expandtabs(4)
    return len(spaced) - len(spaced.lstrip(" "))


def _unfolded(lines: Sequence[Line]) -> Iterator[Piece]:
    gap = fenced = False
    for in_a_table, run in groupby(_in_cells(lines), lambda pair: len(pair[1]) > 1):
        rows = list(run)
        titles = {line.number for line, _ in rows if line.is_heading}
        texts = [(line.number, cells[0]) for line, cells in rows]
        last = 0
        for number, cell in _by_columns([(x.number, cells) for x, cells in rows]) if in_a_table else texts:
            for at, line in enumerate(_lines(cell)):
                fences = line.text.count("```")
                if fenced or fences % 2:
                    yield Piece(number, line[: len(line.text.rstrip())], gap, is_code=True)
                    gap, fenced = False, fenced ^ bool(fences % 2)
                elif not line.text.strip() or _RULE.fullmatch(line.text) or _DETAILS.fullmatch(line.text):
                    gap = True
                else:
                    hashes = re.match(r"#{1,6} +", line.text)
                    parts = side_by_side(_without_markdown(line[hashes.end() :] if hashes else line).strip())
                    for place, part in enumerate(parts):
                        beside = bool(place or (in_a_table and number == last and not at))
                        is_title = bool(hashes) or number in titles
                        yield Piece(number, part, gap, beside, False, is_title, _indent_of(line.text))
                        gap = False
            last = number


def pieces_of(lines: Sequence[Line], found: Found) -> list[Piece]:
    pieces = _without_counters(list(_unfolded(lines)), found)
    # Alone, the letter in «A Рим» is a word.
    initials = "".join(x.text[0] if re.match(r"[A-FА-Е] +[^\s:=–—-]", x.text) else " " for x in pieces)
    runs = re.finditer("AB(?:C(?:D(?:EF?)?)?)?|АБ(?:В(?:Г(?:ДЕ?)?)?)?", initials)
    lettered = {at for run in runs for at in range(*run.span())}
    # So is a label that no list of names has, unless it comes again and again.
    usual = Counter(field_name_in(each.text) for each in pieces if ":" in each.text[:35])
    for at, piece in enumerate(pieces):
        if piece.is_code:
            continue
        text = piece.text
        labels = (Label("A)", text[0].lower(), places_of(text[0]), 2),) if at in lettered else labels_in(text)
        field, name = field_in(text), field_name_in(text) if ":" in text[:35] else ""
        is_usual = name[1:] and name[0].isupper() and usual[name] > 2
        if is_usual and not (field or labels or asks(text)):
            field = Field(Role.UNKNOWN, name, text.partition(":")[2].strip())
        pieces[at] = replace(piece, labels=labels, field=field)
    return pieces
