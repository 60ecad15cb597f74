"""One chaos run: start everything, let people play through the kills, and gather the evidence."""

import asyncio
import time
import traceback
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from random import Random

from bot.runtime.tasks import wind_down
from bot.sandbox import Telegram, serve
from tests.chaos import stores
from tests.chaos.crowd import Crowd, gather
from tests.chaos.forwarder import forwarding
from tests.chaos.frames import is_up_to_date
from tests.chaos.havoc import Havoc
from tests.chaos.ledger import Ledger
from tests.chaos.plan import Plan
from tests.chaos.replica import Replica
from tests.chaos.talk import together, wait_for


@dataclass
class Evidence:
    """`ledger` has the writes that were kept, and `forgotten` those that failovers lost.

    `hashes` has what the store held at the end, by chat and name.
    """

    plan: Plan
    telegram: Telegram
    crowd: Crowd
    havoc: Havoc
    settled: bool
    ledger: Ledger
    forgotten: Ledger
    hashes: dict
    complaints: list
    seconds: float


async def run(plan, launcher, folder):
    launcher.wait_until_ready()
    started, luck = time.monotonic(), Random(plan.seed)
    telegram = Telegram(flood_limits=plan.pacing)
    crowd, replicas = gather(plan, telegram), []
    async with AsyncExitStack() as stack:
        store = stack.enter_context(stores.opened(plan.mode, folder))
        settings = {
            "BOT_TOKEN": telegram.token,
            "TELEGRAM_API_URL": await stack.enter_async_context(serve(telegram)),
            **store.settings,
            # Only the path of a screen's link is used.
            "PUBLIC_URL": "http://127.0.0.1",
            "PACING": plan.pacing,
            "PICTURES": plan.pictures,
            "TURN_SECONDS": plan.turn_seconds,
        }
        if plan.replicas > 1:
            settings["WEBHOOK_URL"] = await stack.enter_async_context(forwarding(replicas, luck))
        replicas += [Replica(launcher, folder / f"bot{n}", plan.flaw, settings) for n in range(plan.replicas)]
        supervisors = [asyncio.create_task(replica.supervise()) for replica in replicas]
        stack.push_async_callback(wind_down, supervisors)

        havoc, settled, faults = Havoc(plan, telegram, replicas, store, luck), False, []

        async def play():
            await together(havoc.wreak(crowd), *[_noting(faults, x.play(havoc)) for x in crowd.everyone])
            await _wind_up(plan, telegram, crowd, store)

        with suppress(TimeoutError):
            async with asyncio.timeout(plan.patience):
                watching = [watcher.watch(replicas) for watcher in crowd.watchers]
                await together(play(), *watching, until=asyncio.FIRST_COMPLETED)
                settled = True
        await wind_down(supervisors)
        hashes = store.hashes()
    ledger, forgotten = store.ledgers()
    complaints = faults + [complaint for replica in replicas for complaint in replica.complaints()]
    seconds = time.monotonic() - started
    return Evidence(plan, telegram, crowd, havoc, settled, ledger, forgotten, hashes, complaints, seconds)


async def _noting(faults, playing):
    """Someone who does not know what to make of a screen fails the run, but the others play on."""
    try:
        await playing
    except Exception as error:
        traceback.print_exc()
        faults.append(f"one of the run's own people gave up: {error!r}")


async def _wind_up(plan, telegram, crowd, store):
    """What people ask for in the end. A screen that does not catch up is left for the verdict to name."""
    await _until_idle(telegram, store)
    for party in crowd.parties:
        telegram.say(party.chat.members[0], party.chat, "/top")
    await asyncio.gather(*[classroom.ask_for_the_last_gradebook() for classroom in crowd.classrooms])
    await _until_idle(telegram, store)
    hashes = store.hashes()
    await wait_for(lambda: all(is_up_to_date(telegram, each, hashes, plan) for each in crowd.watchers), 60)


async def _until_idle(telegram, store):
    """No update is unconfirmed, and no job is in hand or due soon. Calls go on failing meanwhile."""
    quiet = 0
    while quiet < 3:
        await asyncio.sleep(0.2)
        quiet = 0 if telegram.unconfirmed or store.has_work() else quiet + 1
