"""Each replica's rounds: they make the daily backup, save the figures of use, and look for trouble."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.core import alerts, quota
from bot.core.services import Services
from bot.operator import usage
from bot.runtime import metrics
from bot.runtime.errors import OperatorError
from bot.runtime.units import MEGABYTE
from bot.store import backup
from bot.store.backup_folder import BackupFolder
from bot.store.client import is_outage
from bot.store.values import Values
from bot.ui.phrase import Phrase, say

ROUND_EVERY = 10
BACKUP_RETRIED_AFTER = 60 * 60
BACKUP_FAILED = "operator-backup-failed"
NEARLY_FULL = 0.9

log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._next_backup = 0.0
        self._told_at_once = False

    async def run(self) -> None:
        """A backup may take minutes, and the rest does not wait for it."""
        await asyncio.gather(_again_and_again(self.back_up_if_due), _again_and_again(self.look_round))

    async def back_up_if_due(self) -> None:
        services, folder = self._services, self._services.backups
        if folder is None or services.now() < self._next_backup:
            return
        contents = await folder.contents(services.store)
        others = contents.of_other_stores
        await self._watch(
            say("operator-other-backups", file=str(others[-1].path) if others else ""), bool(others)
        )
        try:
            if contents.lacks_a_recent_one(services.now.wall()):
                await self._back_up(folder)
        except Exception as error:
            if is_outage(error):
                raise
            metrics.ERRORS.labels("backup").inc()
            log.error("The backup failed: %s", error, exc_info=not isinstance(error, OperatorError))
            await alerts.tell_operator(services, say(BACKUP_FAILED, cause=str(error)[:500]))
            self._next_backup = services.now() + BACKUP_RETRIED_AFTER
        else:
            await alerts.trouble_is_over(services, BACKUP_FAILED)

    async def _back_up(self, folder: BackupFolder) -> None:
        store, now = self._services.store, self._services.now.wall
        async with backup.one_at_a_time(store):
            # Another replica may have made it while this one waited.
            if (await folder.contents(store)).lacks_a_recent_one(now()):
                await folder.add(store, self._services.features.of(Values), now())

    async def look_round(self) -> None:
        services, store = self._services, self._services.store
        await self._watch_memory()
        await usage.save(services)
        used, limit = await store.account.total(), services.settings.pack_storage_mb * MEGABYTE
        await self._watch(_nearly_full("operator-storage-nearly-full", used, limit), _is_near(used, limit))
        if not _is_near(used, limit):
            await alerts.trouble_is_over(services, quota.FULL)
        parked = await store.queue.parked_jobs()
        await self._watch(say("operator-jobs-parked", jobs=parked), bool(parked))

    async def _watch_memory(self) -> None:
        used, limit = await self._services.store.memory()
        trouble, is_near = _nearly_full("operator-memory-nearly-full", used, limit), _is_near(used, limit)
        self._told_at_once &= is_near
        if not self._told_at_once:
            try:
                await self._watch(trouble, is_near)
            except Exception as error:
                if not (is_near and is_outage(error)):
                    raise
                self._told_at_once = True
                await alerts.tell_operator_at_once(self._services, trouble)

    async def _watch(self, trouble: Phrase, stands: bool) -> None:
        if stands:
            await alerts.tell_operator(self._services, trouble)
        else:
            await alerts.trouble_is_over(self._services, trouble.key)


def _is_near(used: int, limit: int) -> bool:
    return used > NEARLY_FULL * limit > 0


def _nearly_full(key: str, used: int, limit: int) -> Phrase:
    return say(key, used=round(used / MEGABYTE), limit=round(limit / MEGABYTE))


async def _again_and_again(chore: Callable[[], Awaitable[None]]) -> None:
    """No chore is worth stopping the bot for."""
    while True:
        try:
            await chore()
        except Exception as error:
            if not is_outage(error):
                metrics.ERRORS.labels("job").inc()
                log.exception("Housekeeping failed")
        await asyncio.sleep(ROUND_EVERY)
