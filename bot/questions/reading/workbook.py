"""The sheets of an XLSX file, as lines of text cells."""

import datetime
import re
import zlib
from collections.abc import Iterator
from copy import copy
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.phrase import say
from bot.questions.pack import MEGABYTE
from bot.questions.reading import limits
from bot.questions.reading.decoding import foreign
from bot.questions.reading.playable import one_line
from bot.questions.reading.results import Unusable
from bot.questions.reading.rows import Found, Line

SIGNATURE = b"PK\x03\x04"
MAX_PARTS = 2000

# Excel makes «1/2» a day of the current year. Dates that a quiz asks about are mostly older than this.
_FIRST_SUSPECT_YEAR = 2020
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,9})([0-9]{1,12})["'][^>/]{0,200}>""")
_STYLED_NUMBER = re.compile(
    rb'<c r="([A-Z]{1,3})([0-9]{1,7})" s="([0-9]{1,9})"(?: t="n")?><v>([-0-9.E]{1,30})<'
)

# A cell's row, column and value.
Percentages = set[tuple[int, int, str]]


def sheets_of(data: bytes, found: Found) -> list[list[Line]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_archive(archive)
            percentages = _percentages(archive)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
            return list(_sheets(workbook, percentages, found))
    except (Unusable, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    # A panic in the Rust library is not an `Exception`, and its class cannot be imported.
    except BaseException as error:
        raise Unusable(say("reading-broken-workbook")) from error


def _check_archive(archive: ZipFile) -> None:
    """The library unpacks without a limit, and allocates the whole rectangle between a sheet's cells."""
    parts, names = archive.infolist(), set(archive.namelist())
    too_big = Unusable(say("reading-too-big-unpacked", limit=limits.MAX_UNPACKED // MEGABYTE))
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED:
        raise too_big
    if "xl/workbook.xml" not in names or len(parts) > MAX_PARTS:
        raise foreign(_kind(archive, names))
    unpacked = cells = 0
    for part in parts:
        width = height = 0
        tail = b""
        for chunk in _chunks(archive, part):
            unpacked += len(chunk)
            if unpacked > limits.MAX_UNPACKED:
                raise too_big
            if filled := _FILLED_CELL.findall(tail + chunk):
                width = max(width, *map(_column, {column for column, _ in filled}))
                height = max(height, *map(int, {row for _, row in filled}))
            if cells + width * height > limits.MAX_SHEET_CELLS:
                raise Unusable(say("reading-too-many-cells", limit=limits.MAX_SHEET_CELLS))
            tail = chunk[-300:]
        cells += width * height


def _kind(archive: ZipFile, names: set[str]) -> str:
    if "word/document.xml" in names:
        return "word"
    if "mimetype" in names:
        with archive.open("mimetype") as file:
            return "sheet" if b"spreadsheet" in file.read(100) else "word"
    return "sheet" if "xl/workbook.bin" in names else "archive"


def _chunks(archive: ZipFile, part: ZipInfo) -> Iterator[bytes]:
    """All that a part unpacks to, whatever size it declares."""
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(part.filename)
    unbounded = copy(part)
    unbounded.file_size = 2 * limits.MAX_UNPACKED
    try:
        with archive.open(unbounded) as file:
            while chunk := file.read(MEGABYTE):
                yield chunk
    except zlib.error as error:
        raise BadZipFile(part.filename) from error


def _column(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _percentages(archive: ZipFile) -> Percentages:
    """The library drops number formats, and «50%» would come out as 0.5."""
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = archive.read("xl/styles.xml")
    formats = {b"9", b"10", *re.findall(rb'numFmtId="(\d+)" formatCode="[0#.,]{1,20} ?%"', styles)}
    used = re.findall(rb'<xf\b[^<>]*?numFmtId="(\d+)"', styles.partition(b"<cellXfs")[2])
    marked = {str(index).encode() for index, each in enumerate(used) if each in formats}
    return {
        (int(cell[2]), _column(cell[1]), _text(float(cell[4])))
        for name in archive.namelist()
        if marked and name.startswith("xl/worksheets/")
        for cell in _STYLED_NUMBER.finditer(archive.read(name))
        if cell[3] in marked
    }


def _sheets(workbook: CalamineWorkbook, percentages: Percentages, found: Found) -> Iterator[list[Line]]:
    count = 0
    for about in workbook.sheets_metadata:
        name = one_line(about.name, limits.MAX_TITLE)
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            found.assume("reading-assumed-sheet-ignored", sheet=name)
        elif lines := list(_lines(workbook.get_sheet_by_name(about.name), name, percentages)):
            count += len(lines)
            limits.check_lines(count)
            yield lines


def _lines(sheet: CalamineSheet, name: str, percentages: Percentages) -> Iterator[Line]:
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        cells = [value.strip() if isinstance(value, str) else _text(value) for value in values]
        if percentages:
            for index, value in enumerate(values):
                if isinstance(value, int | float) and (number, index + 1, cells[index]) in percentages:
                    cells[index] = f"{value * 100:.12g}%"
        if any(cells):
            yield Line(number, cells, name)


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.date() if value.year >= _FIRST_SUSPECT_YEAR:
            # As Excel shows it and writes it to CSV, so that one check refuses both.
            return f"{value.day}-{_MONTHS[value.month - 1]}"
        case datetime.date():
            return f"{value.day:02}.{value.month:02}.{value.year}"
        case datetime.time():
            return value.isoformat("seconds" if value.second else "minutes")
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)
