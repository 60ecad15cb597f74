"""Long polling that confirms an update only once its effect is stored."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from aiogram.methods import DeleteWebhook

from bot.errors import OperatorError
from bot.telegram.api import Api
from bot.telegram.intake import Intake
from bot.telegram.requests import GetUpdates
from bot.telegram.trouble import CallFailed, Trouble

LONG_POLL = 10
# How long a slow update may keep the next batch waiting.
BATCH_PATIENCE = 0.1

log = logging.getLogger(__name__)


class Polling:
    def __init__(self, api: Api, intake: Intake) -> None:
        self._api = api
        self._intake = intake
        self._offset: int | None = None
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}
        self._failures = 0

    @property
    def reachable(self) -> bool:
        return not self._failures

    async def prepare(self) -> None:
        await self._api.call(DeleteWebhook())

    async def run(self) -> None:
        while True:
            try:
                batch = await self._api.poll(self._offset, LONG_POLL)
            except CallFailed as failure:
                await self._wait_out(failure)
                continue
            self._failures = 0
            # After a quiet week ids start anywhere, so an offset is used once and not kept.
            self._offset = None
            self._take(batch)
            in_hand = [task for task in self._unconfirmed.values() if task and not task.done()]
            if in_hand:
                await asyncio.wait(in_hand, timeout=BATCH_PATIENCE)
            self._advance()

    def _take(self, batch: list[dict[str, Any]]) -> None:
        """Telegram sends again all that is unconfirmed, the updates in hand included."""
        known, self._unconfirmed = self._unconfirmed, {}
        for raw in batch:
            number = raw.get("update_id")
            if isinstance(number, int) and number not in self._unconfirmed:
                self._unconfirmed[number] = known[number] if number in known else self._intake.submit(raw)

    def _advance(self) -> None:
        for number, task in list(self._unconfirmed.items()):
            if task and (not task.done() or task.cancelled()):
                break
            del self._unconfirmed[number]
            self._offset = number + 1

    async def _wait_out(self, failure: CallFailed) -> None:
        if failure.trouble is Trouble.BAD_TOKEN:
            raise OperatorError("Telegram no longer accepts BOT_TOKEN: ask @BotFather for the current one")
        if failure.trouble is Trouble.CONFLICT:
            log.error(
                "Another bot is using this token: stop it, or run replicas in webhook mode (%s)",
                failure,
            )
        elif self._failures in (2, 10, 100):
            log.warning("Cannot reach Telegram, and will keep trying: %s", failure)
        self._failures += 1
        backoff = 5 if failure.trouble is Trouble.CONFLICT else min(0.05 * 2 ** min(self._failures, 7), 5)
        await asyncio.sleep(failure.retry_after or backoff)

    async def close(self) -> None:
        """Confirm what was stored since the last poll. If this fails, the receipts catch the repeats."""
        self._advance()
        if self._offset is not None:
            with suppress(CallFailed):
                await self._api.call(GetUpdates(offset=self._offset, timeout=0, limit=1), 1)
