"""The sample game in the description. Prices and hands are in the order B, C, E, T."""

from engines.zelen import prices_after, score


def test_the_six_price_lines_follow_from_the_leftover_cards() -> None:
    prices: tuple[int, ...] = (2, 0, 1, 3)

    for leftover, line in [
        ("TTT", (2, 0, 1, 0)),
        ("BCC", (3, 2, 1, 0)),
        ("ETT", (3, 2, 2, 2)),
        ("CTT", (3, 3, 2, 4)),
        ("CCT", (3, 5, 2, 5)),
        ("CCE", (3, 1, 3, 5)),
    ]:
        prices = prices_after(prices, [leftover])
        assert prices == line


def test_the_two_hands_score_52_and_54() -> None:
    prices = (3, 1, 3, 5)

    assert score((4, 6, 3, 5), prices).total == 52
    assert score((10, 4, 0, 4), prices).total == 54
