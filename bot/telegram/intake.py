"""Updates on their way to the handlers: chats side by side, each in order."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from aiogram.types import Update

from bot import metrics
from bot.screens.board import Toast
from bot.tasks import wind_down
from bot.telegram.api import Api
from bot.telegram.gate import Gate, Json, is_chatter
from bot.telegram.requests import KINDS

RETRY_EVERY = 0.5

log = logging.getLogger(__name__)


class Intake:
    """`handle` stores an update's effect. While it fails with an outage, it is tried again."""

    def __init__(
        self,
        api: Api,
        handle: Callable[[Update], Awaitable[object]],
        is_outage: Callable[[Exception], bool],
        gate: Gate | None,
        too_fast: Toast,
    ) -> None:
        self._api = api
        self._handle = handle
        self._is_outage = is_outage
        self._gate = gate
        self._too_fast = too_fast
        self._in_hand: dict[int, asyncio.Task[None]] = {}
        self._last_in_chat: dict[int, asyncio.Task[None]] = {}

    def submit(self, raw: Json) -> asyncio.Task[None] | None:
        """The update may be confirmed once this task has finished, or at once if there is none."""
        try:
            if raw["update_id"] in self._in_hand:
                return self._in_hand[raw["update_id"]]
            if not self._admits(raw):
                return None
            update, chat = self._api.decode(raw), _chat_of(raw)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            metrics.ERRORS.labels("update").inc()
            log.warning("Passing over update %s: %s", raw.get("update_id"), str(error).partition("\n")[0])
            return None
        task = asyncio.create_task(self._store(update, self._last_in_chat.get(chat)))
        self._in_hand[update.update_id] = self._last_in_chat[chat] = task
        task.add_done_callback(partial(self._forget, update.update_id, chat))
        return task

    def _admits(self, raw: Json) -> bool:
        if raw.keys().isdisjoint(KINDS) or is_chatter(raw, self._api.bot.id):
            return False
        if self._gate is None or self._gate.admits(raw):
            return True
        metrics.SHED.inc()
        if "callback_query" in raw:
            self._api.toast(raw["callback_query"]["id"], self._too_fast)
        return False

    async def _store(self, update: Update, previous: asyncio.Task[None] | None) -> None:
        if previous:
            await asyncio.wait([previous])
        for attempt in itertools.count():
            try:
                await self._handle(update)
            except Exception as error:
                if self._is_outage(error):
                    metrics.ERRORS.labels("redis").inc()
                    log.log(logging.DEBUG if attempt else logging.WARNING, "Waiting for Redis: %s", error)
                    await asyncio.sleep(RETRY_EVERY)
                    continue
                metrics.ERRORS.labels("handler").inc()
                log.exception("Passing over update %d", update.update_id)
            return

    def _forget(self, update: int, chat: int, task: asyncio.Task[None]) -> None:
        del self._in_hand[update]
        if self._last_in_chat.get(chat) is task:
            del self._last_in_chat[chat]

    @property
    def busy(self) -> bool:
        return bool(self._in_hand)

    async def close(self, patience: float) -> None:
        await wind_down(self._in_hand.values(), patience)


def _chat_of(raw: Json) -> int:
    if "callback_query" in raw:
        press = raw["callback_query"]
        return int(press.get("message", {}).get("chat", press["from"])["id"])
    return int((raw.get("message") or raw["my_chat_member"])["chat"]["id"])
