"""The kills, each at a moment when the bot is at work."""

import asyncio
from contextlib import suppress

from bot.sandbox.faults import PASSING, Hang, Slow

FAULTS = (*PASSING, Hang(after=True, seconds=1), Slow(0.5))


class Havoc:
    """`in_play` lists how many games were being played at each kill of a bot."""

    def __init__(self, plan, telegram, replicas, nodes, luck):
        self.in_play = []
        self.redis_kills = 0
        self.over = False
        self._plan = plan
        self._replicas = replicas
        self._nodes = nodes
        self._luck = luck
        self._count = 0
        self._written = asyncio.Event()
        telegram.on_change.append(self._changed)
        telegram.faults.randomly(plan.failing, seed=plan.seed, faults=FAULTS)
        telegram.faults.shake_updates(repeated=0.05, late=0.05, late_by=1, seed=plan.seed)

    def _changed(self, chat, message, what):
        if message.from_bot:
            self._count += 1
            self._written.set()

    async def wreak(self, parties):
        while not all(party.has_begun for party in parties):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        async with asyncio.TaskGroup() as killers:
            killers.create_task(self._kill_bots(parties))
            killers.create_task(self._kill_redis())
        self.over = True

    async def _kill_bots(self, parties):
        while len(self.in_play) < self._plan.kills:
            # Or the kills would all be spent while Redis is away and nothing happens.
            await self._writes(len(parties) // 5)
            await asyncio.sleep(self._luck.uniform(0, 2 * self._plan.lull))
            await self._writes(1)
            running = [replica for replica in self._replicas if replica.running]
            in_play = sum(party.in_play for party in parties)
            if running and in_play:
                self._luck.choice(running).kill()
                self.in_play.append(in_play)

    async def _kill_redis(self):
        plan = self._plan
        for number in range(plan.redis_kills):
            while len(self.in_play) < plan.kills * (number + 0.5) / plan.redis_kills:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await self._writes(1)
            await asyncio.sleep(self._luck.uniform(0, plan.lull))
            node = self._nodes[number % len(self._nodes)]
            node.kill()
            self.redis_kills += 1
            try:
                await asyncio.sleep(self._luck.uniform(0, plan.lull))
            finally:
                await _restart(node)

    async def _writes(self, count):
        """Returns when Telegram has just taken the last of so many, and the bot has yet to store that."""
        until = self._count + count
        while self._count < until:
            self._written.clear()
            await self._written.wait()


async def _restart(node):
    """Even in a run that is cut short, so that the store can be read and no start outlives the run."""
    starting = asyncio.ensure_future(asyncio.to_thread(node.start))
    try:
        await asyncio.shield(starting)
    finally:
        while not starting.done():
            with suppress(asyncio.CancelledError):
                await asyncio.shield(starting)
