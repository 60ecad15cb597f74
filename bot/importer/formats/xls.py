"""XLS, the workbook of Excel 97–2003."""

from collections.abc import Iterator
from io import StringIO
from itertools import pairwise
from typing import Any

import xlrd

from bot.importer import limits
from bot.importer.formats.cells import Cell, line_of
from bot.importer.formats.styles import BOLD, ITALIC, UNDERLINED, Run
from bot.importer.rows import Found, Line


def sheets_of(data: bytes, found: Found) -> Iterator[list[Line]]:
    budget = limits.Budget()
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=StringIO()
    )
    for sheet in book:
        if sheet.visibility:
            found.ignore_sheet(sheet.name)
            continue
        lines = []
        for row, cells in enumerate(sheet.get_rows()):
            budget.spend(len(cells), sum(len(str(cell.value)) for cell in cells))
            runs = sheet.rich_text_runlist_map
            read = [_cell(book, cell, runs.get((row, column))) for column, cell in enumerate(cells)]
            lines.append(line_of(row + 1, sheet.name, read))
        yield lines


def _cell(book: Any, cell: Any, changes: list[tuple[int, int]] | None) -> Cell:
    """`changes` are where in the text each font begins."""
    value, look = cell.value, book.xf_list[cell.xf_index]
    background = look.background
    paper = book.colour_map.get(background.pattern_colour_index) if background.fill_pattern else None
    fill = "" if paper in (None, (255, 255, 255)) else f" fill-{paper}".replace(", ", "-")

    def run(text: str, index: int) -> Run:
        font = book.font_list[index]
        colour = book.colour_map.get(font.colour_index) or ()
        traits = {
            BOLD: font.weight > 500,
            ITALIC: font.italic,
            UNDERLINED: font.underline_type,
            f"colour-{colour}".replace(", ", "-"): max(colour, default=0) >= 0x50,
        }
        style = " ".join(name for name, has in traits.items() if has)
        return Run(text, style + fill, {1: "sup", 2: "sub"}.get(font.escapement, ""))

    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment if value >= 1 else moment.time()
    elif cell.ctype in (xlrd.XL_CELL_BOOLEAN, xlrd.XL_CELL_ERROR):
        value = bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else ""
    starts = [(0, look.font_index), *changes, (len(value), 0)] if changes else []
    runs = [run(value[start:end], font) for (start, font), (end, _) in pairwise(starts)]
    code = book.format_map[look.format_key].format_str if look.format_key in book.format_map else ""
    return Cell(value, "" if code == "General" else code or "", run("", look.font_index).style, runs)
