"""The room that packs, previews and reports take: for each person over all their chats, and for the bot."""

from bot.core.alerts import tell_operator
from bot.core.services import Services
from bot.ids import ChatId
from bot.runtime.units import MEGABYTE
from bot.ui.phrase import Refused, say

PERSON_MEGABYTES = 200
# Even the smallest pack or homework costs keys, a job and a place in a list.
SMALLEST = 16 * 1024
UNLIMITED = 2**30
FULL = "operator-storage-full"


def _limits(services: Services, user: ChatId) -> tuple[int, int]:
    """A person's and the bot's, in bytes."""
    own = UNLIMITED if user in services.settings.admin_ids else PERSON_MEGABYTES
    return own * MEGABYTE, services.settings.pack_storage_mb * MEGABYTE


async def take(services: Services, name: str, user: ChatId, size: int) -> None:
    """Count something under a name of its own. Raises `Refused` if there is no room."""
    full = await services.store.account.take(name, user, max(size, SMALLEST), *_limits(services, user))
    if full == "person":
        raise Refused("upload-over-own-quota", megabytes=PERSON_MEGABYTES)
    if full:
        await _tell_that_it_is_full(services)
        raise Refused("upload-bot-is-full")


async def limit_in_the_way(services: Services, user: ChatId, size: int) -> str:
    """ "person" or "bot" if that one's room would not hold so much more, or else ""."""
    used = await services.store.account.used(user)
    own, common = (each + size > limit for each, limit in zip(used, _limits(services, user), strict=True))
    if common:
        await _tell_that_it_is_full(services)
    return "bot" if common else "person" if own else ""


async def _tell_that_it_is_full(services: Services) -> None:
    await tell_operator(services, say(FULL, megabytes=services.settings.pack_storage_mb))
