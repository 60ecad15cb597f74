"""ODS. Its cells hold their text as it is shown, which the workbook libraries drop for the bare value."""

import datetime
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from bot.importer import limits
from bot.importer.formats.cells import Cell, line_of
from bot.importer.formats.styles import HIDDEN, PLAIN, Run
from bot.importer.formats.xml import local_name
from bot.importer.rows import PICTURE, Found, Line

_LOOKS = ("font-weight", "font-style", "text-underline-style", "color", "background-color")
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n", "p": "\n", "frame": PICTURE}

Styles = dict[str, dict[str, str]]


def _attributes(*elements: Element) -> dict[str, str]:
    return {local_name(key): value for element in elements for key, value in element.items()}


def _styles(root: Element) -> Styles:
    return {_attributes(each).get("name", ""): _attributes(*each) for each in root.iterfind("*/{*}style")}


def runs_of_text(content: bytes) -> list[Run]:
    """Of an ODT file, which is built the same way."""
    root = fromstring(limits.Budget().weighed(content))
    styles = _styles(root)
    return [run for body in root.iterfind("{*}body") for run in _runs(body, styles, {}, 0)]


def sheets_of(content: bytes, found: Found) -> Iterator[list[Line]]:
    budget = limits.Budget()
    root = fromstring(budget.weighed(content))
    styles = _styles(root)
    for table in root.iterfind("{*}body/*/{*}table"):
        about = _attributes(table)
        name, number = about.get("name", ""), 0
        if styles.get(about.get("style-name", ""), {}).get("display") == "false":
            found.ignore_sheet(name)
            continue
        lines = []
        for row in table.iterfind(".//{*}table-row"):
            cells, times = _cells(row, styles, budget), int(_attributes(row).get("number-rows-repeated", 1))
            length = sum(len(run.text) for cell in cells for run in cell.runs)
            budget.spend(len(cells) * max(times - 1, 0), length * max(times, 0))
            lines += [line_of(number + each + 1, name, cells) for each in range(times if cells else 0)]
            number += times
        yield lines


def _cells(row: Element, styles: Styles, budget: limits.Budget) -> list[Cell]:
    """Without the empty ones at the end, which a file repeats up to the sheet's edge."""
    cells: list[Cell] = []
    empty = 0
    for cell in row:
        about = _attributes(cell)
        times = max(int(about.get("number-columns-repeated", 1)), 1)
        if runs := list(_runs(cell, styles, {}, 0)):
            budget.spend(empty + times, 0)
            day = about.get("date-value", "")[:10]
            value = Cell(datetime.date.fromisoformat(day)) if day else Cell("", runs=runs)
            cells += [Cell("")] * empty + [value] * times
        empty = 0 if runs else empty + times
    return cells


def _runs(element: Element, styles: Styles, look: dict[str, str], depth: int) -> Iterator[Run]:
    limits.check_depth(depth)
    tag, about = local_name(element.tag), _attributes(element)
    look = look | styles.get(about.get("style-name", ""), {})
    style = " ".join(look[name] for name in _LOOKS if not PLAIN.fullmatch(look.get(name, "none")))
    style += f" {HIDDEN}" * (look.get("display") == "none")
    position = look.get("text-position", "0")
    script = "sub" if position.startswith(("sub", "-")) else "" if position.startswith("0") else "sup"
    if tag in _SIGNS:
        yield Run(_SIGNS[tag] * min(int(about.get("c", 1)), 80), style)
    if tag not in ("annotation", "frame"):
        yield from [Run(element.text, style, script)] if depth and element.text else []
        for child in element:
            yield from _runs(child, styles, look, depth + 1)
            yield from [Run(child.tail, style, script)] if depth and child.tail else []
