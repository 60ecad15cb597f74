"""Зелень's robots against each other: `python -m tests.bench.tournament` prints a Markdown table."""

from argparse import ArgumentParser
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean, median, pstdev
from time import process_time

from engines import Played
from engines.zelen import Setup, Strength, Zelen

MATCHES = (
    (Strength.EASY, 1),
    (Strength.NORMAL, 1),
    (Strength.HARD, 1),
    (Strength.EASY, 3),
    (Strength.NORMAL, 3),
    (Strength.HARD, 3),
    (Strength.HARD, 5),
)


@dataclass
class Record:
    """The challenger's share of each game's win, and the processor time of each of its moves."""

    shares: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    @property
    def win_rate(self) -> float:
        return fmean(self.shares)


def match(challenger: Strength, rivals: int, seeds: range) -> Record:
    """Seat 0 plays against normal robots, and the first seat rotates from game to game."""
    zelen, record, players = Zelen(), Record(), rivals + 1
    for seed in seeds:
        state = zelen.start(Setup(players, first=seed % players), seed).state
        while turn := zelen.turn(state):
            view = zelen.view(state, turn.seat)
            if turn.seat == 0:
                began = process_time()
                move = zelen.robot_move(replace(view, strength=challenger))
                record.seconds.append(process_time() - began)
            else:
                move = zelen.robot_move(view)
            played = zelen.apply(state, turn.seat, move)
            assert isinstance(played, Played)
            state = played.state
        outcome = zelen.outcome(state)
        assert outcome is not None
        record.shares.append((0 in outcome.winners) / len(outcome.winners))
    return record


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other seeds than those reported")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)

    print("| Robot | Normal rivals | Wins, with the 95% margin | Median move, ms | Slowest move, ms |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for challenger, rivals in MATCHES:
        record = match(challenger, rivals, seeds)
        margin = 1.96 * pstdev(record.shares) / sqrt(len(seeds))
        times = f"{median(record.seconds) * 1e3:.2f} | {max(record.seconds) * 1e3:.2f}"
        print(f"| {challenger} | {rivals} | {record.win_rate:.1%} ± {margin:.1%} | {times} |", flush=True)


if __name__ == "__main__":
    main()
