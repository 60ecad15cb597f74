"""A bot under measurement: its process, its side of the Bot API server, and the groups that play with it."""

import asyncio
import sys
from collections import deque
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

from bot.sandbox import Telegram, serve
from tests.bench.speed.group import Group, Stuck
from tests.harness.process import COMMAND, Igroteka
from tests.harness.world import until

BOT = COMMAND
BASELINE = (sys.executable, "-P", str(Path(__file__).with_name("baseline.py")))
BASELINE_DATABASE = 1
# The length of an id decides how much room a receipt takes, and real ones have nine digits.
FIRST_UPDATE = 800_000_000
SETTINGS = {"PACING": "false", "PICTURES": "false", "TURN_SECONDS": 86400, "LOG_LEVEL": "WARNING"}


class Contender:
    def __init__(self, telegram, pid, redis):
        self.pid = pid
        self.redis = redis
        self.groups = {}
        # Longest idle first: a press on the heels of the last would find the baseline's lock still held.
        self.idle = deque()
        # One seed for all, so that each meets the same bursts.
        self.schedule = Random(1)
        self._telegram = telegram
        telegram.on_change.append(lambda chat, message, what: self.groups[chat.id].see(message, what))
        telegram.on_answer.append(lambda press: self.groups[press.message.chat.id].hear(press))

    async def seat(self, count, people=3, *, show=False):
        groups = [Group(self._telegram, people, show=show) for _ in range(count)]
        self.groups |= {group.chat.id: group for group in groups}
        await asyncio.gather(*[group.open() for group in groups])
        self.idle += groups
        return groups

    @property
    def presses(self):
        return sum(group.presses for group in self.groups.values())


@asynccontextmanager
async def entered(command, redis, *, database=0, **settings):
    telegram = Telegram(flood_limits=False, record_calls=False, first_update_id=FIRST_UPDATE)
    telegram.files.keep_photos = False
    async with serve(telegram) as url:
        wiring = {
            "BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": url,
            "REDIS_URL": f"{redis.url}/{database}",
        }
        async with Igroteka(redis.folder, command=command, **SETTINGS | wiring | settings) as child:
            process = child.process
            await until(lambda: telegram.updates.polling or process.returncode is not None, patience=120)
            if process.returncode is not None:
                await child.exit_code()
                raise Stuck(f"{command[-1]} did not start:\n{child.output}")
            at_start = len(child.output)
            try:
                yield Contender(telegram, process.pid, redis)
            finally:
                if logged := child.output[at_start:]:
                    print(f"{command[-1]} logged:\n{logged[:4000]}", file=sys.stderr)
                with suppress(ProcessLookupError, TimeoutError):
                    process.terminate()
                    await child.exit_code(patience=10)


@asynccontextmanager
async def side_by_side(redis, **settings):
    async with (
        entered(BOT, redis, **settings) as bot,
        entered(BASELINE, redis, database=BASELINE_DATABASE) as baseline,
    ):
        yield bot, baseline
