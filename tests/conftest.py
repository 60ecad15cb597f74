import asyncio
import gc
import logging
import os
import ssl
import sys
from contextlib import AsyncExitStack
from functools import cache
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime import child
from bot.settings import Settings
from bot.store.in_process import memory_redis
from tests.harness.direct_redis import DirectRedis
from tests.harness.servers import REDIS_SERVER, RedisServer
from tests.harness.warm import warm_python

PRELOADED = "tests.harness.preloaded"


def pytest_addoption(parser):
    parser.addoption(
        "--fakeredis", action="store_true", help="keep each `world` in fakeredis, as without redis-server"
    )


def pytest_asyncio_loop_factories():
    """The loop that the bot itself runs on."""
    if sys.platform == "win32":
        return {"asyncio": asyncio.new_event_loop}
    import uvloop

    return {"uvloop": uvloop.new_event_loop}


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """As in the bot's own process, the garbage collector is spared aiogram's models."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip fails: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch):
    """A developer's own token or Redis must never be what a test talks to."""
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def _shared_redis(pytestconfig, tmp_path_factory):
    """One server for each worker, since fakeredis is slow."""
    if not REDIS_SERVER or pytestconfig.getoption("fakeredis"):
        yield None
        return
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def _warm_reader():
    with warm_python(PRELOADED) as python:
        yield python


@pytest.fixture(autouse=True)
def _readers_start_warm(request, monkeypatch):
    """Each file is still read in a process of its own, under its limits."""
    if os.name == "posix" and not request.node.get_closest_marker("cold_reader"):
        monkeypatch.setattr(child, "sys", SimpleNamespace(executable=request.getfixturevalue("_warm_reader")))


@pytest.fixture(scope="session")
def warm():
    """A `command` for `Igroteka` that skips the imports. With `xdist_group("warm")` one worker makes them."""
    commands = [f"bot.commands.{name}" for name in ("serve", "backup", "doctor")]
    with warm_python("bot.cli", *commands, PRELOADED) as python:
        yield (python, "-m", "bot")


@pytest.fixture(scope="session", autouse=True)
def _certificates_are_read_once():
    """aiogram reads all of certifi's for each session."""
    with pytest.MonkeyPatch.context() as patch:
        once = SimpleNamespace(create_default_context=cache(ssl.create_default_context))
        if module := sys.modules.get("aiogram.client.session.aiohttp"):
            patch.setattr(module, "ssl", once)
        yield


@pytest.fixture
def memory_cap():
    """On Linux, a test that takes a gigabyte more gets a `MemoryError`."""
    if sys.platform != "linux":
        yield
        return
    import resource

    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (used + 1024**3, hard))
    yield
    resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


@pytest.fixture
async def open_world(caplog, _shared_redis):
    """Starts a bot with the given settings. The test fails if it logs an error and `errors` is not set."""
    from tests.harness.world import World

    expected = False
    databases = count()
    async with AsyncExitStack() as stack:

        async def empty_redis():
            if not _shared_redis:
                return await stack.enter_async_context(memory_redis())
            client = await stack.enter_async_context(DirectRedis(_shared_redis.port, next(databases)))
            await client.flushdb()
            return client

        async def open_(*, redis=None, errors=False, **settings):
            nonlocal expected
            expected |= errors
            return await stack.enter_async_context(World(redis or await empty_redis(), **settings))

        yield open_
    records = caplog.get_records("setup") + caplog.get_records("call")
    logged = [record.getMessage() for record in records if record.levelno >= logging.ERROR]
    assert bool(logged) == expected, logged


@pytest.fixture
async def world(open_world):
    return await open_world()


@pytest.fixture
def anna(world):
    return world.person()


@pytest.fixture
def chat(world, anna):
    return world.private(anna)
