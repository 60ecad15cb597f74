"""What a ban does: the bot takes no press or message from that person, or in that group.

Beside that, nobody has a role in a banned group (`groups.py`), delivery sends a banned chat no news, and
its links to packs and challenges open nothing.
"""

from bot.core.parts import OpenToTheBanned, ToSupergroup
from bot.core.services import Services
from bot.core.transaction import Answer, Request, Transaction
from bot.ids import EVERYONE, ChatId
from bot.store.change import Change
from bot.store.values import Temporary

# A banned chat is told so once a day, and cannot make the bot write more.
TOLD = Temporary("told-of-the-ban", bool)


def refuses(request: Request, *, text: str = "", button: str = "", as_chat: int = 0) -> bool:
    """Whether that message or press is turned away. `as_chat` is the chat in whose name it was written."""
    services, place = request.services, request.snapshot.place
    if not any(services.is_banned(chat) for chat in (place.chat, request.who.id, as_chat)):
        return False
    exempt = services.features.of(OpenToTheBanned) if place.private else ()
    typed = text.partition("@")[0].strip().lower()
    return not any(typed == f"/{each.command}" or button in each.buttons for each in exempt)


async def refuse(tx: Transaction) -> Answer:
    is_this_chat = tx.services.is_banned(tx.place.chat)
    why = tx.texts("banned-group" if is_this_chat and not tx.place.private else "banned-person")
    if tx.request.pressed:
        return why
    if not is_this_chat or await TOLD.get(tx.store, tx.place.chat):
        return None
    TOLD.put(tx.change, True)
    return why


async def set_ban(services: Services, chat: ChatId, *, banned: bool) -> None:
    """Other replicas learn of it within a second."""
    store, change = services.store, Change(EVERYONE, services.now())
    store.bans.put(change, chat, banned=banned)
    await store.chats.commit(change)
    await store.bans.refresh()


async def _follow_the_group(services: Services, old: ChatId, arrival: Change) -> None:
    if services.is_banned(old):
        await set_ban(services, arrival.chat, banned=True)
        await set_ban(services, old, banned=False)


PARTS = (ToSupergroup(_follow_the_group),)
