"""Taking away messages that should not be in the chat. Each is a job, so it outlasts a crash or an outage.

A job's subject is the message's id.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice

from bot.core.parts import JobKind
from bot.core.services import Services
from bot.delivery.pace import Pace
from bot.ids import ChatId
from bot.store.change import Change
from bot.store.queue import Lease
from bot.telegram.api import Api
from bot.telegram.shared_ids import SharedIds, shares_ids
from bot.telegram.trouble import CallFailed, Trouble

# A message that is known to be a stray; and one that is a stray if the bot wrote it.
DELETE, DELETE_IF_OWN = "delete", "delete-if-own"
RETRY_AFTER = 2
# Each id that is tried costs a call. In a supergroup a stray is looked for above so many of people's
# messages, and elsewhere among so many ids whose chat is not known.
TALKED_OVER_BY = 3
MOST_SUSPECTS = 8

log = logging.getLogger(__name__)


def suspects(pace: Pace, chat: ChatId, sent: int, seen: SharedIds) -> list[int]:
    """The ids that the unanswered sends may have got, now that another has got this one.

    Ids grow, and only delivery sends anything but files. So a message of the bot's among them is a stray.
    """
    if not (pace.unanswered and pace.last_sent):
        return []
    below = range(sent - 1, pace.last_sent, -1)
    if not shares_ids(chat):
        return list(below[: len(pace.unanswered) + TALKED_OVER_BY])
    # Other chats may have taken any number of ids since, so the search goes up from where the send began.
    found: list[int] = []
    for newest_id in pace.unanswered:
        ids = range(max(newest_id, pace.last_sent) + 1, sent) if newest_id else below
        found += islice((each for each in ids if not seen.is_elsewhere(chat, each)), MOST_SUSPECTS)
    return list(dict.fromkeys(found))


async def _delete_if_own(api: Api, chat: ChatId, message: int) -> None:
    """An admin bot, and any bot in private, could delete what a person wrote. It cannot edit that."""
    if not api.traffic.shared_ids.is_elsewhere(chat, message) and await api.blank(chat, message):
        await api.delete(chat, message)


async def _run(
    remove: Callable[[Api, ChatId, int], Awaitable[None]], services: Services, lease: Lease
) -> Change | None:
    kind, chat, message = lease.job
    try:
        await remove(services.api, chat, int(message))
    except CallFailed as failure:
        if failure.trouble in (Trouble.UNKNOWN, Trouble.FLOOD):
            again = Change(chat, services.now())
            again.schedule(kind, message, again.now + (failure.retry_after or RETRY_AFTER))
            return again
        log.debug("Leaving message %s: %s", message, failure)
    return None


PARTS = (
    JobKind(DELETE, partial(_run, Api.delete)),
    JobKind(DELETE_IF_OWN, partial(_run, _delete_if_own)),
)
