"""Text in Inter: what it can draw, and how a line is made to fit."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.runtime.cache import cached_within

BOLD, BLACK = 650, 850
CAP_HEIGHT = 0.727
# About 10 px on a phone.
SMALLEST = 26

FONT = files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
_OPTICAL_SIZE = 20
_NOT_A_CHARACTER = "\uffff"


class Line(NamedTuple):
    text: str
    size: int
    weight: int = BOLD

    @property
    def width(self) -> int:
        return _width(self)


@cache
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    """Threads may share it: it is never changed again, and Pillow holds the GIL while in FreeType."""
    font = ImageFont.truetype(str(FONT), size)
    font.set_variation_by_axes([_OPTICAL_SIZE, weight])
    return font


@lru_cache(maxsize=4096)
def _width(line: Line) -> int:
    return round(_font(line.size, line.weight).getlength(line.text))


@cached_within(16, lambda ink: 500 + ink[0].width * ink[0].height)
def inked(line: Line) -> tuple[Image.Image, int, int]:
    """The line's mask, and the offset of its corner from the start of the baseline."""
    font = _font(line.size, line.weight)
    left, top, right, bottom = map(int, font.getbbox(line.text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), line.text, 255, font, anchor="ls")
    return mask, left, top


def _glyph(char: str) -> bytes:
    return bytes(_font(SMALLEST, BOLD).getmask(char))


@lru_cache(maxsize=4096)
def _has(char: str) -> bool:
    """Pillow shows no character map, so a glyph is compared with the box that stands for a missing one."""
    # Loose accents go too: text shaping would give one a dotted circle to sit on.
    return unicodedata.category(char)[0] not in "CM" and _glyph(char) != _glyph(_NOT_A_CHARACTER)


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """The text without what the font lacks. Fancy letters, such as 𝓐, become plain ones."""
    spelled = (
        char if char.isspace() or _has(char) else "".join(filter(_has, unicodedata.normalize("NFKC", char)))
        for char in unicodedata.normalize("NFC", text)
    )
    return " ".join("".join(spelled).split())


@lru_cache(maxsize=1024)
def fitted(text: str, room: int, size: int, weight: int = BOLD, *, smallest: int = SMALLEST) -> Line:
    """The text within `room` pixels: smaller if need be, and then cut with an ellipsis."""
    line = Line(drawable(text), size, weight)
    while line.width > room and line.size > smallest:
        # Even sizes only, as each is a font to keep.
        line = line._replace(size=max(smallest, line.size * room // line.width // 2 * 2))
    kept = line.text[: len(line.text) * room // max(line.width, 1) + 3]
    while line.width > room and kept:
        kept = kept[:-1].rstrip(" …")
        line = line._replace(text=f"{kept}…")
    return line
