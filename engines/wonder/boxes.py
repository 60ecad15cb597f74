"""The two boxes."""

from engines.chance import chance

BOXES = ("0", "1")
STREAK_FOR_BOXES = 3
SUMS = range(1_000, 10_001, 1_000)


def money_in(box: str, seed: int, spin: int) -> int:
    """One box holds money and the other is empty."""
    lot = chance(seed, "boxes", spin)
    return lot.choice(SUMS) if lot.choice(BOXES) == box else 0
