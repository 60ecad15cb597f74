"""Prices, and how the leftover cards move them."""

from collections.abc import Collection

from engines.zelen.cards import VEGETABLES, Card, Special

TOP_PRICE = 5

Prices = tuple[int, ...]
"""The price of each vegetable on the market, in the order of `VEGETABLES`."""


def raised(price: int, steps: int, *, typhoon: bool) -> int:
    """Past the top a price collapses to 0 and climbs on, unless the typhoon holds it there."""
    return min(price + steps, TOP_PRICE) if typhoon else (price + steps) % (TOP_PRICE + 1)


def prices_after(prices: Prices, leftovers: Collection[Card], specials: Collection[Special] = ()) -> Prices:
    """The prices if these cards were left over: `prices_after((2, 5, 1, 3), ["CCE"]) == (2, 1, 2, 3)`."""
    symbols = "".join(leftovers)
    return tuple(
        raised(price, symbols.count(vegetable), typhoon=Special.TYPHOON in specials)
        for vegetable, price in zip(VEGETABLES, prices, strict=False)
    )


def collapsed(
    prices: Prices, leftovers: Collection[Card], specials: Collection[Special] = ()
) -> tuple[str, ...]:
    """The vegetables that these leftovers would push past the top."""
    if Special.TYPHOON in specials:
        return ()
    symbols = "".join(leftovers)
    return tuple(
        vegetable
        for vegetable, price in zip(VEGETABLES, prices, strict=False)
        if price + symbols.count(vegetable) > TOP_PRICE
    )


def worth(card: Card, prices: Prices) -> int:
    return sum(prices[VEGETABLES.index(vegetable)] for vegetable in card)
