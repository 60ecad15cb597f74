"""What can be won."""

from collections.abc import Mapping
from types import MappingProxyType

from engines.chance import chance

PRICES: Mapping[str, int] = MappingProxyType(
    {
        "pickles": 0,
        "mug": 300,
        "iron": 600,
        "samovar": 1_000,
        "vacuum-cleaner": 1_500,
        "bicycle": 2_000,
        "tv": 3_000,
        "fridge": 4_500,
        "laptop": 7_000,
        "motorcycle": 10_000,
    }
)

SUPER_PRIZES = ("car", "flat", "dacha", "yacht", "world-trip", "grand-piano")


def super_prize(seed: int) -> str:
    return chance(seed, "super prize").choice(SUPER_PRIZES)


def affordable(balance: int, bought: tuple[str, ...]) -> tuple[str, ...]:
    """What can still be bought, cheapest first."""
    return tuple(prize for prize, price in PRICES.items() if price <= balance and prize not in bought)
