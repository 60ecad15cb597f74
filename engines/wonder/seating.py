"""Who plays a round."""

from collections.abc import Sequence

from engines.chance import chance
from engines.wonder.events import Stage
from engines.wonder.setup import HEATS
from engines.wonder.state import Round, Seats

TRIO = 3


def lobby_seats(robots: tuple[bool, ...]) -> Seats:
    nothing = (0,) * len(robots)
    return Seats(robots, points=nothing, money=nothing, rounds_played=nothing)


def seat_round(seats: Seats, winners: tuple[int, ...], seed: int, *, show: bool) -> tuple[Seats, Round]:
    """The round that follows those which `winners` won. Ties and the order of play go by lot."""
    number = len(winners) + 1
    lot = chance(seed, "seating", number)
    everyone = range(len(seats.robots))
    if not show:
        stage, invited = Stage.QUICK, list(everyone)
    elif number > HEATS:
        stage, invited = Stage.FINAL, list(winners)
    else:
        people = [seat for seat in everyone if not seats.robots[seat] and seat not in winners]
        lot.shuffle(people)
        people.sort(key=lambda seat: seats.rounds_played[seat])
        robots = [seat for seat in everyone if seats.robots[seat] and not seats.rounds_played[seat]]
        stage, invited = Stage.HEAT, (people + robots)[:TRIO]
    newcomers = range(len(everyone), len(everyone) + TRIO - len(invited))
    invited.extend(newcomers)
    lot.shuffle(invited)
    return _seated(_with_robots(seats, len(newcomers)), invited, winners), Round(
        stage, number, tuple(invited)
    )


def _with_robots(seats: Seats, count: int) -> Seats:
    nothing = (0,) * count
    return Seats(
        seats.robots + (True,) * count,
        seats.points + nothing,
        seats.money + nothing,
        seats.rounds_played + nothing,
    )


def _seated(seats: Seats, invited: Sequence[int], winners: Sequence[int]) -> Seats:
    """A heat's winner takes the points into the final; a loser starts the next heat at 0."""
    return Seats(
        seats.robots,
        tuple(0 if seat in invited and seat not in winners else had for seat, had in enumerate(seats.points)),
        seats.money,
        tuple(played + (seat in invited) for seat, played in enumerate(seats.rounds_played)),
    )
