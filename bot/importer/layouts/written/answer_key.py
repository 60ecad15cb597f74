"""Keys: «Ответы: 1-б, 2-в», or a table that runs either way, for one variant or several."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from bot.importer.labels import LETTER, tokens_of
from bot.importer.layouts.written.lines import HEADING, labels_in, variants_in
from bot.importer.rows import Key, Line

_TITLE = re.compile(
    r"(?:[\W\d]{0,6})(?:(?:правильные |верные |таблица |лист |эталоны? )?(?:правильных )?ответ(?:ы|ов)|ключи?"
    r"|(?:correct )?answers|(?:answer )?keys?)\b(?: [^:?]{1,80}?)?[*\s]*+(?:[:.][*\s]*+(.*)|$)",
    re.IGNORECASE,
)
_ID = r"(?:(?i:вопрос|задание|question|q) ?|[№#] ?)?([AАBВCСБ]?[0-9]{1,5})"
_NUMBER = re.compile(rf"{_ID}[.)]?")
_ENTRY = re.compile(
    rf"{_ID}(?:\s*+[-–—.):=]{{1,2}}\s*+([0-9]++(?:\s?,\s?[0-9](?![0-9]|\s*+[-–—:=)]|\.\s?\w))*+)"
    rf"|\s*+[-–—.):=]{{0,2}}\s*+({LETTER}{{1,5}}(?:[,\s]++{LETTER}\b)*))\b\)?[\s,;.]*+"
)
_WORDED = re.compile(
    rf"{_ID}(?:\s*+[-–—.):=]|\s)\s*+(?:[-–—]\s)?+(?:\([0-9]+ б\.\):?\s*+)?+"
    r"(?i:(?:(?:верн|правильн)\w+ )?ответы?:\s*+|answer:\s*+)?+(\S.*)"
)
_VARIANT = re.compile(
    r"(?i:(?:вариант|часть|variant|part)\W*\w{1,3}|\w{1,3}\W*(?:вариант|часть)|[ВB]-[1-9](?=:))\b\W*"
)
_CAPTIONS = re.compile(
    r"(?:(?:№|номер|вопрос|задани|правильн|верн|ответ|question|answer)[^\W\d]{0,2}\W*+){1,6}", re.IGNORECASE
)
_NO_ANSWERS = re.compile(r"балл|оценк|уровень|сложн|тема|компетен|point|score", re.IGNORECASE)

_MOST_BETWEEN = 30

Entries = list[tuple[str, str]]


def cut_keys(lines: Sequence[Line]) -> tuple[list[Line], list[Key]]:
    """The lines without the keys, and each variant's key."""
    texts = ["\t".join(filter(None, line.cells)).replace("**", "").strip() for line in lines]
    titles = {
        at: found for at, text in enumerate(texts) if len(text) < 2000 and (found := _TITLE.fullmatch(text))
    }
    # One that comes again and again stands over each question's options.
    variants = sum(bool(HEADING.fullmatch(text)) for text in texts if len(text) < 40)
    repeats = max(Counter(texts[at] for at in titles).values(), default=0) > max(variants, 1)
    last = max((at for at, text in enumerate(texts) if text), default=0)
    kept, keys, at = list[Line](), list[Key](), 0
    while at < len(lines):
        title = titles.get(at) if not repeats else None
        end, streams = _under_a_title(lines, texts, at, title[1] or "") if title else (at, [])
        if not streams:
            end, streams = _with_no_title(lines, texts, at, last)
        own = [Key(lines[at].number, tuple(each)) for stream in streams for each in _variants(stream)]
        if own and len(named := variants_in("\n".join(texts[at:end]))) == len(own):
            own = [key._replace(variant=number) for key, number in zip(own, named, strict=True)]
        keys += own
        end = max(end, at + 1)
        kept += [Line(lines[at].number, [""])] if streams else lines[at:end]
        at = end
    return kept, keys


def keys_in(lines: Sequence[Line]) -> list[Key]:
    """In a text or a file that is nothing but a key."""
    beginnings = [[Line(0, ["Key:"]), *lines], lines, [Line(0, [f"Key: {x.cell(0)}"]) for x in lines[:1]]]
    return next(filter(None, (cut_keys([Line(0, ["?"]), *each])[1] for each in beginnings)), [])


def _variants(entries: Entries) -> list[Entries]:
    parts: list[dict[str, str]] = [{}]
    for number, answer in entries:
        if number in parts[-1]:
            parts.append({})
        parts[-1][number] = answer
    return [list(each.items()) for each in parts]


def _entries(text: str) -> Entries:
    entries, end = [], 0
    while found := _ENTRY.match(text, end):
        entries.append((found[1], found[2] or found[3]))
        end = found.end()
    return entries if end == len(text) else _with_words(text)


def _with_words(text: str) -> Entries:
    """«1А, 2Б, 3 Каспийское»: the numbers come in turn, each after a comma or a semicolon."""
    entries: list[list[str]] = []
    for part in re.split(r"(?<=[,;])\s+", text[:2000]):
        found = re.fullmatch(r"([0-9]{1,3})(?:\s*+[-–—.):=]\s*+|\s++|(?=[^\W\d]))(\S.*)", part)
        if found and (not entries or int(found[1]) == int(entries[-1][0]) + 1):
            entries.append([found[1], found[2]])
        elif entries:
            entries[-1][1] += f" {part}"
        else:
            return []
    are_labels = sum(bool(tokens_of(answer.rstrip(",;"))) for _, answer in entries) > 1
    return [(number, answer.rstrip(",;")) for number, answer in entries] if are_labels else []


def _table_at(lines: Sequence[Line], at: int) -> list[list[str]]:
    """In plain text its cells are parted by tabs or bars, or in a line of numbers and the next by spaces."""
    rows: list[list[str]] = []
    for line in (lines[each] for each in range(at, len(lines))):
        text = line.cell(0).replace("**", "").strip().strip("|")
        cells = line.cells if len(line.cells) > 1 else re.split(r"\t|\|", text)
        if len(cells) < 2 and (
            re.fullmatch(r"\D{0,20}(?:\d+ +){2,}\d+", text)
            or (rows and len(text.split()) == len(rows[-1]) > 2)
        ):
            cells = re.split(r" +(?=\w(?: |$)|\d)", text)
        if len(cells) < 2:
            break
        rows.append([each.strip() if each.strip(" -:") else "" for each in cells])
    return rows


def _numbers(cells: Sequence[str]) -> list[str | None]:
    """Each cell's number, if the line counts questions."""
    found = [each and each[1] for each in map(_NUMBER.fullmatch, cells)]
    values = [int(each.lstrip("AАBВCСБ")) for each in found if each]
    steps = [after == before + 1 or (after == 1 and before > 1) for before, after in pairwise(values)]
    are_alike = len({len(cell) > 5 for cell, each in zip(cells, found, strict=True) if each}) == 1
    is_a_count = steps and are_alike and sum(steps) >= 0.85 * len(steps)
    are_most = len(values) >= sum(map(bool, cells)) - 2 - len(cells) // 8
    return [each or None for each in found] if is_a_count and are_most else []


def _along(rows: Sequence[Sequence[str]]) -> list[Entries]:
    """Where a line of numbers has a line of answers after it for each variant."""
    streams: dict[int, Entries] = {}
    numbers: list[str | None] = []
    since = 0
    for row in (each for each in rows if any(each)):
        own = _numbers(row)
        if own and (not numbers or (since and bool(own[0]) == bool(numbers[0]))):
            numbers, since = own, 0
        elif numbers and not _NO_ANSWERS.search(
            " ".join(x for x, n in zip(row, numbers, strict=False) if not n)
        ):
            # A cell that spans rows is missing from the later ones.
            has_a_caption = (
                _CAPTIONS.fullmatch(row[0])
                or _VARIANT.match(row[0])
                or row[0] == str(since + 1) * bool(since)
            )
            cells = row if numbers[0] or has_a_caption else [""] * (len(numbers) - len(row)) + list(row)
            streams.setdefault(since, []).extend(
                (n, x) for n, x in zip(numbers, cells, strict=False) if n and x
            )
            since += 1
    return [each for each in streams.values() if each]


def _in_a_table(rows: list[list[str]]) -> list[Entries]:
    if not rows or len(rows[0]) > 100:
        return []
    readings = [_along(rows), _along(list(zip_longest(*rows, fillvalue="")))]
    by_cell = [entry for row in rows for cell in row for entry in _entries(cell)]
    if len(by_cell) >= 0.8 * sum(bool(cell) for row in rows for cell in row) - len(rows[0]):
        readings.append(
            [sorted(by_cell, key=lambda x: (len(x[0]), x[0]))]
            if len(dict(by_cell)) == len(by_cell)
            else [
                [entry for cell in column for entry in _entries(cell)]
                for column in zip_longest(*rows, fillvalue="")
            ]
        )
    # Of two counts, the questions' is the longer, or has letters.
    return max(
        readings,
        key=lambda streams: max(((len(x), not x[0][0].isdigit()) for x in streams if x), default=(0, False)),
    )


def _are_letters(streams: list[Entries], least: int) -> bool:
    answers = [answer for each in streams for _, answer in each]
    return len(answers) >= least and sum(bool(tokens_of(each)) for each in answers) > 0.6 * len(answers)


def _with_no_title(lines: Sequence[Line], texts: list[str], at: int, last: int) -> tuple[int, list[Entries]]:
    """It must look like nothing else. Returns where it ends, or how far nothing begins."""
    if not at or not texts[at]:
        return at, []
    if ("\t" in texts[at] or "|" in texts[at]) and (rows := _table_at(lines, at)):
        streams, end = _in_a_table(rows), at + len(rows)
        is_named = re.search(r"(?i)ответ|вар|answer", " ".join([*rows[0], *(row[0] for row in rows)]))
        has_captions = len(rows[0]) == 2 and _CAPTIONS.fullmatch(" ".join(rows[0]))
        is_key = has_captions or _are_letters(streams, 2 if is_named or end > last else 5)
        # The answer to a matching is such a table too.
        return end, streams if is_key and not re.match(r"(?i)ответ\b", texts[at - 1]) else []
    end, entries = at, list[tuple[str, str]]()
    while end <= last and (not texts[end] or (more := _entries(texts[end]))):
        entries, end = entries + (more if texts[end] else []), end + 1
    # «1) 4, 2) 5» are more likely the last question's options.
    is_lettered = len(entries) > 1 and entries[0][0] == "1" and not any(x.isdigit() for _, x in entries)
    ends_a_variant = end > last or HEADING.fullmatch(texts[end])
    stands_apart = not texts[at - 1] or len(entries) > 5
    return end, [entries] if is_lettered and ends_a_variant and stands_apart else []


def _under_a_title(
    lines: Sequence[Line], texts: list[str], start: int, first: str
) -> tuple[int, list[Entries]]:
    letters = re.split(r"[\s,;]+", first.strip(" ."))
    if len(letters) > 2 and all(map(str.isalpha, letters)):
        # «Ответы: б, в, а» has no numbers. Words there are one question's answers.
        numbered = [(str(number), letter) for number, letter in enumerate(letters, 1)]
        return start + 1, [numbered] if max(map(len, letters)) == 1 else []
    streams, entries, singles = list[Entries](), _entries(first), list[str]()
    at = end = no_table_before = start + 1
    while at < min(len(lines), end + _MOST_BETWEEN) and sum(map(bool, texts[end:at])) < 4:
        variant = _VARIANT.match(texts[at])
        text = texts[at][variant.end() :] if variant and "\t" not in texts[at] else texts[at]
        rows = _table_at(lines, at) if text and at >= no_table_before else []
        no_table_before = at + len(rows) if rows[_MOST_BETWEEN:] else no_table_before
        if table := len(rows) > 1 and _in_a_table(rows):
            streams, entries = [*streams, *[entries] * bool(entries), *table], []
            at = end = at + len(rows)
            continue
        following = next(filter(None, texts[at + 1 : at + 4]), "")
        if re.fullmatch(f"[0-9]{{1,5}}|{LETTER}", text):
            singles.append(text)
            end = at + 1
        elif more := _entries(text) or _worded(text, following, entries):
            entries += more
            end = at + 1
        elif _CAPTIONS.fullmatch(text) and at == end:
            end += 1
        elif text and labels_in(text) and labels_in(text)[0].is_a_number:
            break
        at += 1
    return end, [*streams, *filter(None, [entries or _cell_by_cell(singles)])]


def _worded(text: str, following: str, before: Entries) -> Entries:
    """«3. Париж», unless it is the next variant's question."""
    found = _WORDED.fullmatch(text)
    if found is None or text.endswith(("?", ":")):
        return []
    number, answer = found[1], found[2].rstrip(",;").removesuffix('".').strip('"')
    has_options = any(
        1 in label.places and label.family[-1] == ")" and (not label.is_a_number or number == "1")
        for label in labels_in(following)
    )
    is_in_turn = before or number.lstrip("AА") == "1"
    return [(number, answer)] if is_in_turn and not has_options else []


def _cell_by_cell(cells: list[str]) -> Entries:
    """A table that Word saved as text has a cell a line: the numbers first, or each above its letter."""
    numbers, letters = [x for x in cells if x.isdigit()], [x for x in cells if not x.isdigit()]
    return (
        list(zip(numbers, letters, strict=True))
        if numbers == [str(n + 1) for n in range(len(letters))]
        else []
    )
