"""Guards to take out of a bot process, to show that the run notices."""

import asyncio

from bot.store.change import Change
from bot.store.chats import Chats

FAR_AWAY = 0.1


def _with_slow_commits():
    """No flaw by itself. On few cores replicas take turns, and without this might never truly race."""
    commit = Chats.commit

    async def slowly(chats, change):
        await asyncio.sleep(FAR_AWAY)
        return await commit(chats, change)

    Chats.commit = slowly


def _without_compare_and_set():
    _with_slow_commits()
    Change.expect_revision = lambda change, topic, revision: None


FLAWS = {"slow-commits": _with_slow_commits, "no-compare-and-set": _without_compare_and_set}
