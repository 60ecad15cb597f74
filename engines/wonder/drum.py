"""The drum."""

from typing import Literal

from engines.chance import chance

Sector = int | Literal["x2", "skip"]

SECTORS: tuple[Sector, ...] = (*range(100, 1201, 100), "x2", "skip")


def sector_of(seed: int, spin: int) -> Sector:
    return chance(seed, "spin", spin).choice(SECTORS)


def gain(sector: Sector | None, points: int, cells: int) -> int:
    """The sector's points for each cell; on ×2 the score doubles once."""
    if cells and sector == "x2":
        return points
    return sector * cells if isinstance(sector, int) else 0
