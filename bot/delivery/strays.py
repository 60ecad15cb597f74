"""Taking away messages that should not be in the chat. Each is a job, so it outlasts a crash or an outage.

A job's subject is the message's id.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.core.parts import JobKind
from bot.core.services import Services
from bot.ids import ChatId
from bot.store.change import Change
from bot.store.queue import Lease
from bot.telegram.api import Api
from bot.telegram.trouble import CallFailed, Trouble

# A message that is known to be a stray; and one that is a stray if the bot wrote it.
DELETE, DELETE_IF_OWN = "delete", "delete-if-own"
RETRY_AFTER = 2

log = logging.getLogger(__name__)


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
