"""Wires the rooms together, serves, and stops."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

from aiohttp import web

from bot.actions.desk import Desk
from bot.errors import OperatorError
from bot.handlers import dispatcher
from bot.handlers.commands import command_menus
from bot.jobs.files import Files
from bot.jobs.kinds import job_kinds
from bot.jobs.worker import Worker
from bot.screens.board import Toast
from bot.screens.words import words_in
from bot.settings import Settings
from bot.store.client import Client, is_outage
from bot.store.store import Store
from bot.tasks import wind_down
from bot.telegram.api import Api
from bot.telegram.gate import Gate
from bot.telegram.intake import Intake
from bot.telegram.polling import Polling
from bot.telegram.shortcut import Shortcut
from bot.telegram.trouble import CallFailed, Trouble
from bot.telegram.webhook import Webhook
from bot.web import add_monitoring, listening

BEAT_EVERY = 1.0
START_ATTEMPTS = 5

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class App:
    """A running bot. It has failed if one of its `loops` has ended. `port` is 0 if it does not listen."""

    desk: Desk
    api: Api
    intake: Intake
    worker: Worker
    files: Files
    loops: list[asyncio.Task[None]]
    port: int


@asynccontextmanager
async def running(
    settings: Settings, redis: Client, *, now: Callable[[], float] = time.time, chance: Random | None = None
) -> AsyncIterator[App]:
    """On the way out, updates, jobs and toasts in hand get 8 s in all to finish."""
    async with AsyncExitStack() as stack:
        api, store = Shortcut(settings), Store(redis)
        stack.push_async_callback(api.close, 1)
        me = await _at_start("getMe", api.username)
        desk = Desk(store, settings, me, now, api.role, chance or SystemRandom())

        files = Files(desk, api)
        stack.push_async_callback(files.children.close)
        worker = Worker(store.queue, job_kinds(desk, api, files), now)
        store.chats.on_scheduled = worker.wake
        stack.push_async_callback(worker.close, 3)

        handle = partial(dispatcher().feed_update, api.bot, desk=desk, api=api)
        too_fast = Toast(words_in(settings.default_language)("too-fast"))
        intake = Intake(api, handle, is_outage, Gate(now) if settings.pacing else None, too_fast)

        server = web.Application()
        add_monitoring(server, store, worker, now)
        source: Polling | Webhook = Polling(api, intake)
        if settings.webhook_url:
            source = Webhook(api, intake, settings.webhook_url, settings.webhook_token)
            server.router.add_post(source.path, source.receive)
        port = 0
        if settings.listens:
            port = await stack.enter_async_context(listening(server, settings.http_host, settings.http_port))
        stack.push_async_callback(source.close)
        stack.push_async_callback(intake.close, 3)
        await _at_start("WEBHOOK_URL" if settings.webhook_url else "deleteWebhook", source.prepare)

        alone = isinstance(source, Polling)
        await _take_over(desk, alone=alone)
        await _register_commands(api, settings)
        loops = [asyncio.create_task(loop) for loop in (source.run(), worker.run(), _beat(desk, source))]
        stack.push_async_callback(wind_down, loops)
        log.info("@%s is running, by %s", me, "polling" if alone else "webhook")
        yield App(desk, api, intake, worker, files, loops, port)


async def _at_start(what: str, call: Callable[[], Awaitable[T]]) -> T:
    for attempt in range(START_ATTEMPTS):
        try:
            return await call()
        except CallFailed as failure:
            if failure.trouble is Trouble.BAD_TOKEN:
                raise OperatorError("Telegram rejected BOT_TOKEN: copy it again from @BotFather") from None
            if failure.trouble not in (Trouble.UNKNOWN, Trouble.FLOOD):
                raise OperatorError(f"Telegram refused {what}: {failure}") from None
            cause = failure
            await asyncio.sleep(failure.retry_after or 0.2 * attempt)
    raise OperatorError(f"cannot reach Telegram (see TELEGRAM_API_URL and PROXY_URL): {cause}")


async def _take_over(desk: Desk, *, alone: bool) -> None:
    """A polling bot is the only one, so whatever came before it has ended, and that was a gap."""
    try:
        await desk.store.heartbeat.beat(desk.now(), after_gap=alone)
        if alone:
            await desk.store.queue.end_all_leases()
    except Exception as error:
        # This only saves time: leases run out, and the next beat finds a gap, by themselves.
        if not is_outage(error):
            raise


async def _register_commands(api: Api, settings: Settings) -> None:
    """The bot works without its menus, and the next start tries again."""
    calls = [api.call(menu, 3) for menu in command_menus(settings.default_language)]
    for outcome in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(outcome, BaseException):
            log.warning("Could not register a command menu: %s", outcome)


async def _beat(desk: Desk, source: Polling | Webhook) -> None:
    while True:
        await asyncio.sleep(BEAT_EVERY)
        try:
            if source.reachable:
                await desk.store.heartbeat.beat(desk.now())
        except Exception as error:
            if not is_outage(error):
                raise
