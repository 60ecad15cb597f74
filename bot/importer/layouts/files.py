"""From a file's bytes, by its format, to the layout that finds its rows."""

import re
from collections.abc import Callable
from posixpath import basename, dirname, relpath
from typing import TypeVar
from urllib.parse import unquote

from bot.importer import limits
from bot.importer.formats.archive import unpacked
from bot.importer.formats.decoding import decode, foreign
from bot.importer.formats.lenient import documents_in
from bot.importer.formats.xml import tree_of
from bot.importer.layouts.anki import is_anki, read_anki
from bot.importer.layouts.canonical import read_canonical
from bot.importer.layouts.columns import record_in
from bot.importer.layouts.moodle import read_moodle
from bot.importer.layouts.records import read_documents
from bot.importer.layouts.sigame import read_sigame
from bot.importer.layouts.tables import is_header, read_tables
from bot.importer.layouts.texts import lines_in, read_text
from bot.importer.playable import one_line
from bot.importer.results import Choices, Unusable
from bot.importer.rows import Found, Line
from bot.ui.phrase import say

T = TypeVar("T")

_ZIP, _COMPOUND, _RTF, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"
_XML = re.compile(
    r"(?:\s|<!--[^>]*+>)*+<(?:\?xml|!doctype|html>|html \w+=|quiz[\s>]|package\s)", re.IGNORECASE
)
# It begins with a key or a dash, and has a list of objects or an object in an object.
_YAML_START = re.compile(r"(?:\s++|#.*+|---)*+(?:-\s|[\w\"'][^\n:]{0,40}:\s)")
_YAML = re.compile(
    r"(?m)^ *+-(?: ++|\n ++)[\w-]++:.*+\n(?:\n| {3,}+.*+\n)*? ++[\w-]++:\s|^[a-z_]++: *+\n ++[\w-]++:\s"
)
_QUESTION_FILE = re.compile(r"[^.~].*\.(?:docx?|rtf|odt|pdf|xlsx?|ods|csv|tsv|txt|md|jsonl?|ya?ml|gift|xml)")


def read_file(data: bytes, name: str, found: Found, choices: Choices) -> None:
    parts = _guarded(lambda: unpacked(data)) if data.startswith(_ZIP) else {}
    if (sheets := _guarded(lambda: _sheets(data, parts, found))) is not None:
        _read_sheets(sheets, found, choices)
    elif data.startswith(_ZIP):
        _read_archive(parts, found, choices)
    else:
        _read_text(decode(data, found), name, found, choices)


def lines_of(data: bytes) -> list[Line]:
    """Of a document, a workbook or a text, whatever they hold."""
    parts, found = _guarded(lambda: unpacked(data)) if data.startswith(_ZIP) else {}, Found()
    sheets = _guarded(lambda: _sheets(data, parts, found))
    return lines_in(decode(data, found)) if sheets is None else [line for sheet in sheets for line in sheet]


def _guarded(read: Callable[[], T]) -> T:
    try:
        return read()
    except (Unusable, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    # Each library fails in its own way, and a panic in Rust is not even an `Exception`.
    except BaseException as error:
        raise Unusable(say("reading-broken-office")) from error


def _sheets(data: bytes, parts: dict[str, bytes], found: Found) -> list[list[Line]] | None:
    """A document is one sheet with no name. Each library is imported only when it is needed."""

    def has_stream(*names: str) -> bool:
        return data.startswith(_COMPOUND) and any(name.encode("utf-16-le") in data for name in names)

    if "xl/workbook.xml" in parts:
        from bot.importer.formats import xlsx

        return list(xlsx.sheets_of(data, parts, found))
    if b"spreadsheet" in parts.get("mimetype", b""):
        from bot.importer.formats import ods

        return list(ods.sheets_of(parts["content.xml"], found))
    if main := next((each for each in parts if each.startswith("word/document")), None):
        from bot.importer.formats import word

        lines = word.lines_of(data, parts[main], found)
    elif data.startswith(_PDF):
        from bot.importer.formats import pdf

        lines = pdf.lines_of(data, found)
    elif data.startswith(_RTF) or b"text" in parts.get("mimetype", b"") or has_stream("WordDocument"):
        from bot.importer.formats import documents

        lines = documents.lines_of(data, parts.get("content.xml", b""), found)
    elif has_stream("Workbook\0", "Book\0"):
        from bot.importer.formats import xls

        return list(xls.sheets_of(data, found))
    elif (
        data.startswith(_COMPOUND)
        or "xl/workbook.bin" in parts
        or "mimetype" in parts
        or "ppt/presentation.xml" in parts
    ):
        raise foreign("sheet")
    else:
        return None
    for number, line in enumerate(lines, 1):
        line.number = number
    return [lines]


def _read_archive(parts: dict[str, bytes], found: Found, choices: Choices) -> None:
    """One question file, and its pictures."""
    names = [
        each for each in parts if _QUESTION_FILE.fullmatch(basename(each)) and not each.startswith("__macosx")
    ]
    names = ["content.xml"] if "content.xml" in names else [x for x in names if "readme" not in x] or names
    if len(names) != 1 or found.files:
        raise Unusable(say("reading-archive", count=len(names)))
    files = {
        relpath(f"/{unquote(name)}", f"/{dirname(names[0])}"): content for name, content in parts.items()
    }
    found.files = {basename(name): content for name, content in files.items()} | files
    read_file(parts[names[0]], names[0], found, choices)


def _read_text(text: str, name: str, found: Found, choices: Choices) -> None:
    if _XML.match(text) and ("<quiz" in text or "<package" in text):
        root = tree_of(text)
        (read_sigame if root.tag.endswith("package") else read_moodle)(root, found)
    elif _XML.match(text) and text.count("</") > 1 and text.rstrip().endswith(">"):
        raise foreign("markup")
    elif is_anki(text):
        read_anki(text, found)
    elif (documents := documents_in(text, found)) is not None:
        read_documents(documents, found, choices)
    elif name.lower().endswith((".yml", ".yaml")) or (_YAML_START.match(text) and _YAML.search(text[:5000])):
        from bot.importer.formats import yaml_documents

        read_documents(yaml_documents.documents_in(text), found, choices)
    else:
        read_text(text, found, choices)


def _read_sheets(sheets: list[list[Line]], found: Found, choices: Choices) -> None:
    filled = [lines for sheet in sheets if (lines := [line for line in sheet if any(line.cells)])]
    limits.check_lines(sum(map(len, filled)))
    if found.canonical and len(filled) == 1:
        records = [
            record_in(dict(zip(filled[0][0].cells, line.cells, strict=True))) for line in filled[0][1:]
        ]
        pairs = [(line.place, tuple(each.items())) for line, each in zip(filled[0][1:], records, strict=True)]
        if read_canonical(pairs, found, found.game):
            return
    # An export that someone has rearranged is a table like any other.
    found.canonical, found.game = False, ""
    if any(_is_table(lines) for lines in filled):
        for line in (line for lines in filled for line in lines):
            line.sheet, line.cells = one_line(line.sheet, limits.MAX_TITLE), list(map(str.strip, line.cells))
            found.styles |= {(line.sheet, line.number): line.looks} if line.looks else {}
        read_tables(filled, found, choices)
    elif filled:
        lines = _in_one_column(filled)
        read_text("\n".join("\t".join(line.cells) for line in lines), found, choices, lines)


def _is_table(lines: list[Line]) -> bool:
    """A written test may be pasted into one column and, in Word, may lay out its options or key in tables."""
    rows = [line.cells for line in lines if len(line.cells) - line.cells.count("") > 1]
    if lines[0].sheet or not rows:
        return bool(rows)
    mostly = 2 * sum(len(cell) for row in rows for cell in row) > sum(len("".join(x.cells)) for x in lines)
    plain = 2 * len(rows) > len(lines) and not any("\n" in cell for row in rows for cell in row)
    return mostly and (any(map(is_header, rows[:3])) or (plain and len(lines) - len(rows) < 4))


def _in_one_column(sheets: list[list[Line]]) -> list[Line]:
    """With an empty line wherever rows were passed over."""
    lines: list[Line] = []
    for sheet in sheets:
        last = -1 if lines else 0
        for line in sheet:
            lines += [Line(len(lines) + gap + 1, [""]) for gap in range(min(line.number - last - 1, 100))]
            cells = [each for each in line.styled if each.text or not line.sheet]
            lines.append(Line.of(cells, len(lines) + 1, is_heading=line.is_heading))
            last = line.number
    return lines
