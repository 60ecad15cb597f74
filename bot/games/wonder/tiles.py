"""How an answer is broken into rows, so that its tiles are as large as they can be."""

import re
from functools import lru_cache
from typing import NamedTuple

LONGEST_ROW = 15
LARGEST_TILE = 100


class Wall(NamedTuple):
    """Each row is a range of the answer's cells. `pitch` is a tile with its gap."""

    rows: list[range]
    pitch: int


@lru_cache(maxsize=1024)
def arranged(cells: str, width: int, height: int) -> Wall:
    pieces = _pieces(cells)
    walls = []
    for columns in range(max(map(len, pieces)), LONGEST_ROW + 1):
        rows = _wrapped(pieces, columns)
        walls.append(Wall(rows, min(LARGEST_TILE, width // max(map(len, rows)), height // len(rows))))
    return max(walls, key=lambda wall: wall.pitch)


def runs_on(cells: str, row: range) -> bool:
    """Whether the row ends in the middle of a word."""
    return row.stop < len(cells) and cells[row.stop] != " " and cells[row.stop - 1] != "-"


def _pieces(cells: str) -> list[range]:
    """A row may end at a space or after a hyphen. Only a word too long for any row is halved."""
    pieces = []
    for found in re.finditer(r"[^ -]+-?|-", cells):
        word = range(*found.span())
        half = (len(word) + 1) // 2
        pieces += [word] if len(word) <= LONGEST_ROW else [word[:half], word[half:]]
    return pieces


def _wrapped(pieces: list[range], columns: int) -> list[range]:
    rows = pieces[:1]
    for piece in pieces[1:]:
        if piece.stop - rows[-1].start <= columns:
            rows[-1] = range(rows[-1].start, piece.stop)
        else:
            rows.append(piece)
    return rows
