"""Stretches of play, and what each cost."""

import asyncio
import gc
import math
import time
from dataclasses import dataclass, field, fields

from tests.bench.speed.machine import cpu_seconds

AT_ONCE = 40
# Long enough for what follows the last board, such as storing its delivery, to be charged too.
TAIL = 0.05


@dataclass
class Tally:
    moves: list = field(default_factory=list)
    presses: int = 0
    seconds: float = 0
    cpu: float = 0
    redis_cpu: float = 0
    server_cpu: float = 0
    # Moves per CPU second of each stretch.
    stretches: list = field(default_factory=list)

    def __add__(self, other):
        return Tally(*[getattr(self, each.name) + getattr(other, each.name) for each in fields(self)])

    @property
    def per_cpu_second(self):
        return len(self.moves) / self.cpu

    @property
    def rate(self):
        return len(self.moves) / self.seconds

    def ms_a_move(self, seconds):
        return 1000 * seconds / len(self.moves)

    def percentile_ms(self, wait, percent):
        waits = sorted(getattr(move, wait) for move in self.moves)
        return 1000 * waits[math.ceil(len(waits) * percent / 100) - 1]


async def warm_up(contender, most_moves):
    """Each group gets a different way into its game, or they would all finish together."""

    async def play(group, moves):
        for _ in range(moves):
            await group.move(0)

    await asyncio.gather(*[play(group, 1 + at % most_moves) for at, group in enumerate(contender.idle)])


async def flat_out(contender, seconds):
    """Closed loop: so many presses are always in flight."""
    moves, end = [], time.perf_counter() + seconds

    async def keep_pressing():
        while (now := time.perf_counter()) < end:
            group = contender.idle.popleft()
            moves.append(await group.move(now))
            contender.idle.append(group)

    await asyncio.gather(*[keep_pressing() for _ in range(min(AT_ONCE, len(contender.idle)))])
    return moves


async def on_schedule(contender, seconds, rate):
    """Open loop: Poisson arrivals. A press that waits for a free group is timed from when it was due."""
    free, presses = asyncio.Semaphore(len(contender.idle)), []

    async def press(due):
        async with free:
            group = contender.idle.popleft()
            move = await group.move(due)
            contender.idle.append(group)
        return move

    luck, due = contender.schedule, time.perf_counter()
    for _ in range(math.ceil(seconds * rate)):
        due += luck.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        presses.append(asyncio.create_task(press(due)))
    return await asyncio.gather(*presses)


async def tallied(contender, play):
    """A stretch starts and ends with nothing in flight, so its CPU is all of its moves' and no others'."""

    def meters():
        redis = contender.redis.process.pid
        return contender.presses, cpu_seconds(contender.pid), cpu_seconds(redis), time.process_time()

    # A collection in this process would be timed as the bot's delay.
    gc.disable()
    try:
        before, started = meters(), time.perf_counter()
        moves = await play(contender)
        seconds = time.perf_counter() - started
        await asyncio.sleep(TAIL)
        presses, cpu, redis, server = (after - was for after, was in zip(meters(), before, strict=True))
    finally:
        gc.enable()
    return Tally(moves, presses, seconds, cpu, redis, server, [len(moves) / cpu])


async def in_turns(contenders, play, rounds):
    """A B B A, so that a machine that drifts favours neither."""
    tallies = dict.fromkeys(contenders, Tally())
    for number in range(rounds):
        for contender in contenders[:: -1 if number % 2 else 1]:
            tallies[contender] += await tallied(contender, play)
    return list(tallies.values())
