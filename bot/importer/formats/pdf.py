"""PDF with text. It has only characters and shapes at their places, so paragraphs are put together anew."""

import ctypes
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import pairwise

import pypdfium2
from pypdfium2 import raw

from bot.importer import limits
from bot.importer.formats.styles import BOLD, HIGHLIGHT, ITALIC, PLAIN, UNDERLINED, Run, flattened
from bot.importer.formats.symbols import FONTS, in_font
from bot.importer.results import Unusable
from bot.importer.rows import PICTURE, Found, Line
from bot.questions.pictures import MAX_MEGAPIXELS
from bot.ui.phrase import say

_BOLD_FONT = re.compile(r"(?i:bold|black|heavy|semib)|[A-Z]{2}BX")
_ITALIC_FONT = re.compile(r"(?i:ital|obliq)|[A-Z]{2}TI[0-9]")
_OPENS_A_PARAGRAPH = re.compile(r"\W|\w{1,3}\s?[.)]|[0-9]+\s[А-ЯA-Z]|[А-ЯA-Z][\w ]{0,20}(?::|\s[0-9])")
# The library puts this for a hyphen that ends a line.
_HYPHEN = "\x02"
_MOST_SHAPES = 300

# Left, bottom, right and top, in points from the page's lower left corner.
Box = tuple[float, float, float, float]


@dataclass(slots=True)
class _Row:
    """What stands on one baseline. `size` is that of its font."""

    left: float
    right: float
    base: float
    size: float
    runs: list[Run] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.runs).strip()


def lines_of(data: bytes, found: Found) -> list[Line]:
    with pypdfium2.PdfDocument(data) as document:
        pages, characters = [], 0
        limits.check_prose(0, len(document))
        for page in document:
            text = page.get_textpage()
            limits.check_prose(characters := characters + text.count_chars())
            pages.append(_with_pictures(_rows(text, _paints(page)), page, found))
            page.close()
    if characters < 20 * len(pages):
        raise Unusable(say("reading-foreign", kind="scan"))
    return list(_paragraphs(_without_margins(pages, found)))


def _colour(read: Callable[..., bool], *of: object) -> str:
    parts = [ctypes.c_uint() for _ in "rgba"]
    is_known = read(*of, *parts)
    colour = bytes(each.value for each in parts[:3]).hex() if is_known else "0"
    return "" if PLAIN.fullmatch(colour) else colour


def _paints(page: pypdfium2.PdfPage) -> list[tuple[Box, str]]:
    """Highlighting and underlining are shapes, or notes that someone has added in a viewer."""
    paints = []
    for shape in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = shape.get_bounds()
        if top - bottom < 2.5:
            paints.append(((left, top, right, top + 5), UNDERLINED))
        elif top - bottom < 60 and (colour := _colour(raw.FPDFPageObj_GetFillColor, shape)):
            paints.append(((left, bottom, right, top), f"fill-{colour}"))
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), _MOST_SHAPES)):
        note, box = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_HIGHLIGHT and raw.FPDFAnnot_GetRect(note, box):
            paints.append(((box.left, box.bottom + 2, box.right, box.top - 2), f"{HIGHLIGHT}-note"))
        raw.FPDFPage_CloseAnnot(note)
    return paints if len(paints) < _MOST_SHAPES else []


def _rows(text: pypdfium2.PdfTextPage, paints: list[tuple[Box, str]]) -> list[_Row]:
    rows: list[_Row] = []
    x, y, name, is_spaced = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(100), False
    for index in range(text.count_chars()):
        sign = chr(raw.FPDFText_GetUnicode(text, index))
        if sign.isspace():
            is_spaced |= sign not in "\r\n"
            continue
        left, bottom, right, top = text.get_charbox(index, loose=True)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        size, font, row = top - bottom, name.value.decode("latin-1"), rows[-1] if rows else None
        if row is None or abs(y.value - row.base) > 0.6 * row.size or left < row.right - 2 * row.size:
            rows.append(row := _Row(left, left, y.value, size))
        gap, rise = left - row.right, (y.value - row.base) / (row.size or 1)
        script = "" if size > 0.85 * row.size or abs(rise) < 0.06 else "sup" if rise > 0 else "sub"
        if is_spaced or gap > 0.2 * row.size:
            # A justified line has wide spaces too, but between words.
            is_a_word = text.get_text_range(index, 3).isalpha() and sign.islower()
            row.runs.append(Run("\t" if gap > 1.5 * row.size and not is_a_word else " "))
        traits = [
            own for box, own in paints if box[0] < (left + right) / 2 < box[2] and box[1] < y.value < box[3]
        ]
        traits += [BOLD] * bool(_BOLD_FONT.search(font)) + [ITALIC] * bool(_ITALIC_FONT.search(font))
        traits += [f"color-{colour}"] if (colour := _colour(raw.FPDFText_GetFillColor, text, index)) else []
        if sign >= "\uf000" or "Wingdings" in font:
            sign = in_font(sign, next((name for name in FONTS if name in font), ""))
        # A character of the same size off the line is part of a fraction.
        is_lost = sign in "\0\ufffd" or "\ue000" <= sign <= "\uf8ff" or (abs(rise) > 0.3 and not script)
        shown = "•" if is_lost and not row.runs else PICTURE if is_lost else sign.replace("\xad", "-")
        row.runs.append(Run(shown, " ".join(traits), script))
        row.right, row.size, is_spaced = right, max(row.size, size), False
    return rows


def _with_pictures(rows: list[_Row], page: pypdfium2.PdfPage, found: Found) -> list[_Row]:
    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        (left, bottom, right, top), (width, height) = image.get_bounds(), image.get_px_size()
        if min(right - left, top - bottom) < 8 or top - bottom > 0.9 * page.get_height():
            continue
        mark = PICTURE
        if width * height < MAX_MEGAPIXELS * 1_000_000:
            picture = image.get_bitmap().to_pil().convert("RGB")
            picture.thumbnail((1600, 1600))
            picture.save(file := BytesIO(), "JPEG", quality=92)
            mark = found.mark_for(file.getvalue())
        at = next((at for at, row in enumerate(rows) if row.base < bottom - 3), len(rows))
        rows.insert(at, _Row(left, left, bottom, top - bottom, [Run(mark)]))
    return rows


def _without_margins(pages: list[list[_Row]], found: Found) -> list[list[_Row]]:
    """A page's number, or a line that stands at the same height at the edge of most pages."""

    def edges(rows: list[_Row]) -> list[tuple[_Row, tuple[int, str]]]:
        ordered = sorted(rows, key=lambda row: row.base)
        return [(x, (round(x.base), re.sub("[0-9]+", "", x.text))) for x in ordered[:2] + ordered[2:][-2:]]

    usual = Counter(place for rows in pages for _, place in edges(rows))
    kept = []
    for number, rows in enumerate(pages, 1):
        margins = [
            x for x, place in edges(rows) if 2 * usual[place] > max(len(pages), 2) and x.text != PICTURE
        ]
        margins = [
            x for x in margins if not _OPENS_A_PARAGRAPH.fullmatch(x.text[:3].strip()) or x.text.isdigit()
        ]
        margins += [x for x, _ in edges(rows) if x.text == str(number) and x.base < 70]
        for each in margins:
            found.leave_out(say("reading-page-numbers") if each.text.isdigit() else each.text)
        kept.append([row for row in rows if not any(row is each for each in margins)])
    return kept


def _paragraphs(pages: list[list[_Row]]) -> Iterator[Line]:
    rows = [row for page in pages for row in page]
    edges = sorted(row.right for row in rows)
    margin = edges[len(edges) * 49 // 50] if edges else 0
    steps = Counter(round(one.base - other.base) for one, other in pairwise(rows) if one.base > other.base)
    step = max(steps, key=steps.__getitem__, default=0)
    # Unless a program has broken words at will, a hyphen at the margin is the word's own.
    hyphen = "" if sum(row.text.endswith(_HYPHEN) for row in rows) > 2 + len(rows) / 100 else "-"
    runs: list[Run] = []
    for row, after in zip(rows, [*rows[1:], None], strict=True):
        runs += [each._replace(text=hyphen) if each.text == _HYPHEN else each for each in row.runs]
        drop = row.base - after.base if after else 0
        if after and row.text.endswith(_HYPHEN):
            continue
        if after and 0 < abs(drop) < 0.85 * min(row.size, after.size) and after.left > row.left + 20:
            runs.append(Run(PICTURE))
        elif after and drop < 1.3 * max(step, row.size) and _is_wrapped(row, after, margin):
            runs.append(Run(" "))
        else:
            yield Line.of([flattened(runs).strip()])
            yield from [Line(0, [""])] * (drop > 1.7 * step and after is not None and after.size < 2 * step)
            runs = []


def _is_wrapped(row: _Row, after: _Row, margin: float) -> bool:
    """Whether the next row's first word had no room in this one, and does not begin something new."""
    text = after.text
    word = (after.right - after.left) * (len(text.split()[0]) + 2) / len(text)
    is_new = _OPENS_A_PARAGRAPH.match(text) and not re.match(r"[«(\"“]\w\w|[а-яёa-z]{2}", text)
    is_alike = (BOLD in row.runs[-1].style) == (BOLD in after.runs[0].style)
    return row.right + word > margin and len(row.text) > 30 and not is_new and is_alike
