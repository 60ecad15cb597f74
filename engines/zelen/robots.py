"""Which card a robot takes."""

from engines.chance import chance
from engines.zelen.market import Prices, worth
from engines.zelen.search import best_place
from engines.zelen.state import Row, Strength, on_offer
from engines.zelen.view import View


def dearest(row: Row, prices: Prices) -> int:
    """The place of the card worth most at today's prices; of equals, the first."""
    offer = on_offer(row)
    return max(offer, key=lambda place: worth(offer[place], prices))


def robot_pick(view: View) -> int:
    """The easy robot takes any card, the normal one the dearest, and the hard one looks ahead."""
    if view.strength is Strength.EASY:
        return chance("whim", view.round, view.prices, view.row).choice(list(on_offer(view.row)))
    if view.strength is Strength.HARD and view.seat is not None and view.memory is not None:
        return best_place(view, view.seat, view.memory)
    return dearest(view.row, view.prices)
