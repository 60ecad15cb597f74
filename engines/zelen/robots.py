"""Which card a robot takes."""

from engines.chance import chance
from engines.zelen.market import Prices, worth
from engines.zelen.state import Row, Strength, on_offer
from engines.zelen.view import View


def dearest(row: Row, prices: Prices) -> int:
    """The place of the card worth most at today's prices; of equals, the first."""
    offer = on_offer(row)
    return max(offer, key=lambda place: worth(offer[place], prices))


def robot_pick(view: View) -> int:
    if view.strength is Strength.EASY:
        return chance("whim", view.round, view.prices, view.row).choice(list(on_offer(view.row)))
    return dearest(view.row, view.prices)
