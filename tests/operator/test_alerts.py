from contextlib import suppress

import pytest
from redis.asyncio import Redis, ResponseError

from bot.runtime.units import MEGABYTE
from bot.store.account import ACCOUNT
from bot.store.change import Job
from bot.store.keys import ALL_SHARDS
from bot.store.store import Store
from tests.harness.servers import RedisServer, need_redis_server
from tests.harness.wording import times_said

DAY = 24 * 3600


async def fill_the_storage(world, monkeypatch, *, stands):
    await world.redis.hset(ACCOUNT, "total", (930 if stands else 910) * MEGABYTE)


async def fill_the_memory(world, monkeypatch, *, stands):
    async def memory(_):
        return (95 if stands else 85) * MEGABYTE, 100 * MEGABYTE

    monkeypatch.setattr(Store, "memory", memory)


async def park_a_job(world, monkeypatch, *, stands):
    if stands:
        await world.store.queue.park(Job("unknown", 16), world.time)
    else:
        await world.redis.delete(ALL_SHARDS[0].parked)


@pytest.mark.parametrize(
    ("cause", "alert"),
    [
        (fill_the_storage, "operator-storage-nearly-full"),
        (fill_the_memory, "operator-memory-nearly-full"),
        (park_a_job, "operator-jobs-parked"),
    ],
)
async def test_a_trouble_is_told_once_and_again_only_when_it_has_come_back(world, monkeypatch, cause, alert):
    chat = world.private(world.operator())
    await chat.say(world.operator(), "/start")

    async def told_after(seconds, *, stands):
        await cause(world, monkeypatch, stands=stands)
        await world.restart(down_for=seconds)
        await world.app.housekeeping.look_round()
        await world.settle()
        return times_said(chat.text, alert)

    assert await told_after(0, stands=False) == 0
    assert await told_after(0, stands=True) == 1
    assert await told_after(3 * DAY, stands=True) == 1
    assert await told_after(0, stands=False) == 1
    assert await told_after(0, stands=True) == 2
    assert await told_after(60, stands=False) == 2
    assert await told_after(60, stands=True) == 2
    assert len(chat.messages) == 3


async def test_an_alert_that_telegram_refused_is_tried_again(world):
    await park_a_job(world, None, stands=True)
    chat = world.private(world.operator())
    await world.app.housekeeping.look_round()
    await world.settle()
    assert chat.messages == []

    await chat.say(world.operator(), "/start")
    await world.wait(3601)
    await world.app.housekeeping.look_round()
    await world.settle()

    assert times_said(chat.text, "operator-jobs-parked") == 1


async def test_a_redis_that_is_full_is_told_of_without_it(open_world, tmp_path):
    need_redis_server()
    with RedisServer(tmp_path) as server:
        async with Redis.from_url(server.url, decode_responses=True, protocol=2) as redis:
            world = await open_world(redis=redis)
            chat = world.private(world.operator())
            await chat.say(world.operator(), "/start")
            server.ask("CONFIG", "SET", "maxmemory", 1)

            for _ in range(2):
                with suppress(ResponseError):
                    await world.app.housekeeping.look_round()
            await world.stop()

    assert times_said(chat.text, "operator-memory-nearly-full") == 1
