"""XLSX. The library gives the values; their formats and styles, which it drops, come from the XML."""

import re
from collections.abc import Iterator
from io import BytesIO
from posixpath import basename
from xml.etree.ElementTree import Element, fromstring, iterparse

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from bot.importer import limits
from bot.importer.formats.cells import Cell, line_of
from bot.importer.formats.styles import DARK, OFFICE_TRAITS, Run
from bot.importer.formats.xml import local_name
from bot.importer.names import Role, name_of
from bot.importer.rows import PICTURE, Found, Line
from bot.questions.pack import QUIZ_PACK, WORD_PACK

_OWN = re.compile(rf"igroteka:({QUIZ_PACK}|{WORD_PACK}):(.*)")
_BUILT_IN = {
    "1": "0",
    "2": "0.00",
    "9": "0%",
    "10": "0.00%",
    "11": "0.00E+00",
    "12": "# ?/?",
    "13": "# ??/??",
    "17": "mmm-yy",
}
_BUILT_IN |= dict.fromkeys(("3", "37", "38"), "#,##0") | dict.fromkeys(("4", "39", "40"), "#,##0.00")
_BLACK = re.compile(rf"rgb=..{DARK}|theme=1(?: tint=0.[0-2].*)?|indexed=(?:8|64)|auto=1|")
_WHITE = re.compile(r"rgb=..FFFFFF|theme=0|indexed=(?:9|6[45])|")
_PLAIN = Cell("")


def sheets_of(data: bytes, parts: dict[str, bytes], found: Found) -> Iterator[list[Line]]:
    about = fromstring(parts.get("docprops/core.xml", b"<none/>"))
    if own := _OWN.fullmatch(about.findtext("{*}category", "")):
        found.canonical, found.title = True, about.findtext("{*}title", "")
        found.game, found.language = own.groups()
    survey = _Survey(parts)
    with CalamineWorkbook.from_filelike(BytesIO(data)) as workbook:
        for sheet in workbook.sheets_metadata:
            if sheet.typ != SheetTypeEnum.WorkSheet or sheet.visible != SheetVisibleEnum.Visible:
                found.ignore_sheet(sheet.name)
                continue
            looks, pictures = survey.admit(sheet.name), survey.pictures(sheet.name, found)
            lines = []
            for row, values in enumerate(workbook.get_sheet_by_name(sheet.name).to_python(False), 1):
                # One stray cell far down the sheet brings all the empty rows above it.
                if values.count("") == len(values):
                    continue
                cells = [Cell(value, *looks.get((row, n), _PLAIN)[1:]) for n, value in enumerate(values, 1)]
                lines.append(line := line_of(row, sheet.name, cells))
                if found.canonical:
                    line.cells = [
                        x if isinstance(x, str) else y for x, y in zip(values, line.cells, strict=True)
                    ]
                if row in pictures and any(line.cells):
                    _give(line, pictures[row], lines[0].cells)
            yield lines


def _give(line: Line, pictures: list[tuple[int, str]], header: list[str]) -> None:
    """One goes to its own cell if that is an empty option, and otherwise to the question."""
    roles = [name_of(each).role for each in header]
    asking = (
        roles.index(Role.QUESTION) if Role.QUESTION in roles else line.cells.index(max(line.cells, key=len))
    )
    for column, mark in pictures:
        is_an_option = column < len(roles) and roles[column] is Role.OPTION and not line.cell(column)
        line.cells[column if is_an_option else asking] += mark


class _Survey:
    """Weighs each sheet before the library lays out its whole rectangle and copies every shared string."""

    def __init__(self, parts: dict[str, bytes]) -> None:
        self._parts, self._budget = parts, limits.Budget()
        strings, styles, book = map(self._tree, ("sharedstrings.xml", "styles.xml", "workbook.xml"))
        self._strings = [(sum(map(len, each.itertext())), _runs(each)) for each in strings]
        codes = _BUILT_IN | {
            x.get("numFmtId"): x.get("formatCode", "") for x in styles.iterfind("{*}numFmts/*")
        }
        fonts = {str(index): _font(each) for index, each in enumerate(styles.iterfind("{*}fonts/*"))}
        fills = {str(index): _fill(each) for index, each in enumerate(styles.iterfind("{*}fills/*"))}
        self._styles = {
            str(index): (
                codes.get(each.get("numFmtId", ""), ""),
                fonts.get(each.get("fontId", ""), Run("")),
                fills.get(each.get("fillId", ""), ""),
            )
            for index, each in enumerate(styles.iterfind("{*}cellXfs/*"))
        }
        targets = {link.get("Id"): link.get("Target", "") for link in self._tree("_rels/workbook.xml.rels")}
        self._paths = {
            sheet.get("name"): targets.get(value, "").lower().removeprefix("/").removeprefix("xl/")
            for sheet in book.findall("{*}sheets/*")[::-1]
            for key, value in sheet.items()
            if key.endswith("}id")
        }

    def _xml(self, path: str) -> bytes:
        return self._budget.weighed(self._parts.get(f"xl/{path}", b"<none/>"))

    def _tree(self, path: str) -> Element:
        return fromstring(self._xml(path))

    def admit(self, sheet: str) -> dict[tuple[int, int], Cell]:
        """Returns the look of each cell that has one, by its row and column."""
        looks = {}
        row = width = height = 0
        for _, element in iterparse(BytesIO(self._xml(self._paths[sheet]))):
            if local_name(element.tag) != "row":
                continue
            row, column, area, characters = int(element.get("r", row + 1)), 0, width * height, 0
            for cell in element:
                line, column = _address(cell.get("r", "")) or (row, column + 1)
                if len(cell):
                    width, height = max(width, column), max(height, line)
                    text = "".join(cell.itertext()).strip()
                    shared = text and cell.get("t") == "s"
                    length, runs = self._strings[int(text)] if shared else (len(text), _runs(cell[-1]))
                    characters += length + 10 * len(runs)
                    code, font, fill = self._styles.get(cell.get("s", "0"), ("", Run(""), ""))
                    if code or font.style or fill or runs:
                        own = [
                            Run(text, (run or font).style + fill, (run or font).script) for text, run in runs
                        ]
                        looks[line, column] = Cell("", code, font.style + fill, own)
            element.clear()
            self._budget.spend(width * height - area, characters)
        return looks

    def pictures(self, sheet: str, file: Found) -> dict[int, list[tuple[int, str]]]:
        """By the row in which each begins: its column, and its mark."""
        links = self._tree(f"worksheets/_rels/{basename(self._paths[sheet])}.rels")
        found: dict[int, list[tuple[int, str]]] = {}
        for name in (_target(each) for each in links if each.get("Type", "").endswith("/drawing")):
            media = {each.get("Id"): _target(each) for each in self._tree(f"drawings/_rels/{name}.rels")}
            for anchor in self._tree(f"drawings/{name}"):
                for blip in anchor.iterfind("{*}pic//{*}blip"):
                    image = next((media.get(x) for key, x in blip.items() if key.endswith("}embed")), "")
                    row, column = (int(anchor.findtext(f"{{*}}from/{{*}}{x}", "-1")) for x in ("row", "col"))
                    content = self._parts.get(f"xl/media/{image}")
                    found.setdefault(row + 1, []).append(
                        (column, file.mark_for(content) if content else PICTURE)
                    )
        return found


def _target(link: Element) -> str:
    return basename(link.get("Target", "")).lower()


def _runs(string: Element) -> list[tuple[str, Run | None]]:
    """A run with no font of its own has the cell's."""
    runs = [(each.findtext("{*}t", ""), each.find("{*}rPr")) for each in string if each.tag.endswith("}r")]
    return [(text.replace("_x000D_", ""), None if font is None else _font(font)) for text, font in runs]


def _font(font: Element) -> Run:
    values = {local_name(each.tag): each.get("val", "1") for each in font}
    tags = (tag for tag in OFFICE_TRAITS if values.get(tag, "0") not in ("0", "false", "none"))
    look = "".join(f"{OFFICE_TRAITS[tag]} " for tag in tags)
    return Run("", look + _colour("colour", font.find("{*}color"), _BLACK), values.get("vertAlign", ""))


def _fill(fill: Element) -> str:
    return _colour("fill", fill.find("*[@patternType='solid']/{*}fgColor"), _WHITE)


def _colour(trait: str, colour: Element | None, usual: re.Pattern[str]) -> str:
    named = "" if colour is None else " ".join(f"{key}={value}" for key, value in colour.items())
    return "" if usual.fullmatch(named) else f"{trait}-{named.replace(' ', '-')} "


def _address(reference: str) -> tuple[int, int] | None:
    """The row and the column of «AB12»."""
    letters = reference.rstrip("0123456789")
    column = 0
    for letter in letters[:9].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return (int(reference[len(letters) :]), column) if reference else None
