"""The big screen: the bot in its own process, on a real Redis, with pacing on."""

import asyncio
import time
from contextlib import AsyncExitStack

from tests.bench.paced_bot import paced_bot
from tests.bench.quiz import burst
from tests.bench.speed.machine import cpu_seconds
from tests.bench.targets import print_table
from tests.harness.hall import Hall
from tests.harness.process import Outside
from tests.harness.room import Room
from tests.harness.screen import public, url_in, viewing
from tests.harness.world import until

SCREENS, IDLE, MOVES = 200, 20, 10


async def link(telegram, chat, admin):
    """One at a time, within Telegram's 30 messages a second."""
    chat.admins.append(admin)
    private = Outside(telegram).private(admin)
    await Room(private.world, chat).say(admin, "/screen")
    await private.say(admin, f"/start screen_{chat.id}_0")
    await until(lambda: private.messages)
    return url_in(private.last)


async def share_of_a_core(pid):
    await asyncio.sleep(3)
    before = cpu_seconds(pid)
    await asyncio.sleep(IDLE)
    return (cpu_seconds(pid) - before) / IDLE


async def lag(telegram, stack):
    """Moves come faster than the group's board may follow them."""
    group = Outside(telegram).group(people := [telegram.add_user(name) for name in ("Анна", "Борис")])
    viewer = await stack.enter_async_context(viewing(await link(telegram, group.chat, people[0])))
    await group.say(people[0], "/quiz")
    await until(lambda: group.last.buttons[1:])
    await group.choose(people[0], "quiz-button-host")
    lags = []
    for _ in range(MOVES):
        await asyncio.sleep(1.03)
        before, began = viewer.show, time.monotonic()
        telegram.say(people[0], group.chat, "/skip")
        await until(lambda before=before: viewer.show != before)
        lags.append(time.monotonic() - began)
    return max(lags)


async def measure(folder):
    async with (
        paced_bot(folder, **{x.upper(): y for x, y in public().items()}) as (telegram, _, pids),
        AsyncExitStack() as stack,
    ):
        alone = await share_of_a_core(pids[0])
        for hall in (Hall(telegram, 1) for _ in range(SCREENS)):
            await stack.enter_async_context(viewing(await link(telegram, hall.chat, hall.people[0])))
        share = await share_of_a_core(pids[0])
        yield (
            f"{SCREENS} idle screens of as many groups ({alone:.1%} with none)",
            100 * share,
            "% of a core",
            10,
        )
        yield f"From a move to its frame, the slowest of {MOVES}", await lag(telegram, stack), "s", 0.5

        async def with_a_screen(hall):
            await stack.enter_async_context(viewing(await link(telegram, hall.chat, hall.people[0])))

        async for row in burst(telegram, with_a_screen):
            yield row


if __name__ == "__main__":
    asyncio.run(print_table("The big screen", measure))
