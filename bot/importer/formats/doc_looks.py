"""The runs of a DOC file, for `looks`. The numbers are those of Microsoft's [MS-DOC]."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from struct import unpack_from

from olefile import OleFileIO

from bot.importer import limits
from bot.importer.formats.looks import coloured
from bot.importer.formats.styles import HIDDEN, HIGHLIGHT, UNDERLINED, Run

_FLAGS, _CHARACTER_PAGES, _PIECES, _PAGE = 0x0A, 0xFA, 0x1A2, 512
_SECOND_TABLE, _ONE_BYTE_EACH = 0x0200, 1 << 30
_DELETED, _VANISHED, _UNDERLINE, _SCRIPT = 0x0800, 0x083C, 0x2A3E, 0x2A48
_COLOUR_NUMBER, _COLOUR, _HIGHLIGHT, _SHADING = 0x2A42, 0x6870, 0x2A0C, 0xCA71
# Of a property's value, by its top three bits. 0 says that the value begins with its size.
_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)
_NO_COLOUR, _BLACK, _WHITE = b"\0", b"\1", b"\x08"
_ENDS = str.maketrans({"\r": "\n", "\x07": " "})


def runs_of(data: bytes) -> list[Run]:
    with OleFileIO(data) as file:
        main = file.openstream("WordDocument").read()
        table = file.openstream(
            f"{int(bool(unpack_from('<H', main, _FLAGS)[0] & _SECOND_TABLE))}Table"
        ).read()
    looks = sorted(_looks(main, table))
    starts, runs, length = [start for start, _ in looks], [], 0
    for start, count, width in _pieces(table, unpack_from("<I", main, _PIECES)[0]):
        limits.check_prose(length := length + count + 1)
        first, end = bisect_right(starts, start), start + count * width
        cuts = [start, *starts[first : bisect_right(starts, end - 1)], end]
        for (_, look), (at, stop) in zip(looks[first - 1 : first + len(cuts)], pairwise(cuts), strict=False):
            text = main[at:stop].decode("cp1252" if width == 1 else "utf-16-le", "replace")
            runs.append(look._replace(text=text.translate(_ENDS)))
    return runs


def _pieces(table: bytes, at: int) -> Iterator[tuple[int, int, int]]:
    """Where each stretch of the text begins, its characters, and the bytes of one."""
    while table[at] == 1:
        at += 3 + unpack_from("<H", table, at + 1)[0]
    count = (unpack_from("<I", table, at + 1)[0] - 4) // 12
    for index, (first, end) in enumerate(pairwise(unpack_from(f"<{count + 1}I", table, at + 5))):
        (start,) = unpack_from("<I", table, at + 11 + 4 * count + 8 * index)
        is_narrow = start & _ONE_BYTE_EACH
        yield (
            (start - _ONE_BYTE_EACH) // 2 if is_narrow else start,
            max(end - first, 0),
            1 if is_narrow else 2,
        )


def _looks(main: bytes, table: bytes) -> Iterator[tuple[int, Run]]:
    """Each with the place from which it holds."""
    at, size = unpack_from("<II", main, _CHARACTER_PAGES)
    count = (size - 4) // 8
    yield -1, Run("")
    for number in set(unpack_from(f"<{count}I", table, at + 4 * count + 4)):
        page = main[number * _PAGE : (number + 1) * _PAGE]
        for index, start in enumerate(unpack_from(f"<{page[-1]}I", page)):
            own = 2 * page[4 * page[-1] + 4 + index]
            yield start, _look(page[own + 1 : own + 1 + page[own]] if own else b"")


def _look(properties: bytes) -> Run:
    values, at = dict[int, bytes](), 0
    while at + 2 < len(properties):
        (name,) = unpack_from("<H", properties, at)
        size = _SIZES[name >> 13] or properties[at + 2] + 1
        values[name], at = properties[at + 2 : at + 2 + size], at + 2 + size

    def has(name: int, *but: bytes) -> bool:
        return values.get(name, _NO_COLOUR) not in (_NO_COLOUR, *but)

    by_number = f"color-{values[_COLOUR_NUMBER].hex()}" if has(_COLOUR_NUMBER, _BLACK) else ""
    traits = (
        coloured("color", values[_COLOUR][:3]) if _COLOUR in values else by_number,
        f"{HIGHLIGHT}-{values[_HIGHLIGHT].hex()}" if has(_HIGHLIGHT, _WHITE) else "",
        coloured("fill", values.get(_SHADING, b"")[5:8]),
        UNDERLINED * has(_UNDERLINE),
        # 0x80 is "as in its style".
        HIDDEN * (has(_VANISHED, b"\x80") or has(_DELETED, b"\x80")),
    )
    return Run("", " ".join(traits), {b"\1": "sup", b"\2": "sub"}.get(values.get(_SCRIPT, b""), ""))
