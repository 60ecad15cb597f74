"""What a link opens. It is looked up at every step, so that a withdrawal or new homework holds at once."""

from typing import NamedTuple

from bot.core.groups import GROUP
from bot.core.services import Services
from bot.core.transaction import Transaction
from bot.ids import ChatId
from bot.packs.buttons import TrainByLinkButton
from bot.packs.library.pack_list import PackInfo
from bot.packs.library.pack_lists import PACK_LIST
from bot.packs.withheld import marks_of, secrets_from_others
from bot.ui.phrase import Refused
from engines.questions import Question


class SharedPack(NamedTuple):
    """`owner` is today's id. `secrets` has the marks of what is withheld on its list."""

    owner: ChatId
    pack: PackInfo
    retired: tuple[str, ...]
    secrets: frozenset[str]


async def opened_by(services: Services, owner: ChatId, token: str) -> SharedPack:
    """Raises `Refused` unless the link works now."""
    store = services.store
    owner = await store.chats.resolve(owner)
    pack_list = await PACK_LIST.get(store, owner)
    pack = next((each for each in pack_list.packs if pack_list.links.get(each.id) == token), None)
    if pack is None:
        raise Refused("pack-link-gone")
    is_shut_out = services.is_banned(owner) or (owner < 0 and (await GROUP.get(store, owner)).removed_at)
    # A pack that is switched off may be tomorrow's test.
    if is_shut_out or pack.id in pack_list.off:
        raise Refused("pack-link-closed")
    return SharedPack(
        owner, pack, pack_list.retired.get(pack.id, ()), await secrets_from_others(store, owner)
    )


def link_in(again: str) -> TrainByLinkButton | None:
    """Of a set that was begun by a link, from the data of the button that starts another like it."""
    return TrainByLinkButton.unpack(again) if again.startswith(f"{TrainByLinkButton.__prefix__}:") else None


async def admits(tx: Transaction, again: str, question: Question) -> bool:
    """Whether a link stands in for being in the pack's group. Raises `Refused` if it no longer opens that."""
    if (link := link_in(again)) is None:
        return False
    if (await opened_by(tx.services, link.owner, link.token)).secrets & marks_of([question]):
        raise Refused("pack-link-training-withheld")
    return True
