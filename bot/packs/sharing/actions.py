"""Making a link, withdrawing it and following it. Training by one is a part of study."""

from string import ascii_lowercase, digits

from bot.core.dialogues import turn_elsewhere
from bot.core.transaction import Answer, Transaction
from bot.ids import ChatId
from bot.packs.buttons import CopyByLinkButton
from bot.packs.library.listed_packs import show_pack
from bot.packs.library.pack_list import PackInfo
from bot.packs.library.pack_lists import pack_list_of, rearrange
from bot.packs.sharing import links, screens
from bot.packs.upload import arrival
from bot.packs.withheld import marked_in
from bot.ui.phrase import Refused

# 82 bits.
TOKEN_LENGTH = 16


async def show_link(tx: Transaction, owner: ChatId, pack: PackInfo) -> None:
    """The pack's link, or a new one. For someone who manages that list."""
    new = "".join(tx.services.chance.choices(ascii_lowercase + digits, k=TOKEN_LENGTH))
    await rearrange(tx, owner, lambda pack_list: pack_list.linked(pack.id, new))
    pack_list = await pack_list_of(tx, owner)
    if (token := pack_list.links.get(pack.id)) is None:
        raise Refused("pack-gone")
    tx.show(screens.link_page(tx.texts, tx.services.bot, owner, pack, token, on=pack.id not in pack_list.off))


async def withdraw(tx: Transaction, owner: ChatId, pack: PackInfo, token: str) -> Answer:
    """An old message's button leaves a newer link alone, and shows it."""
    await rearrange(
        tx, owner, lambda each: each.unlinked(pack.id) if each.links.get(pack.id) == token else each
    )
    if pack.id in (await pack_list_of(tx, owner)).links:
        await show_link(tx, owner, pack)
        return tx.texts("pack-link-is-newer")
    await show_pack(tx, owner, pack.id)
    return tx.texts("pack-link-withdrawn")


async def follow(tx: Transaction, owner: str, token: str) -> None:
    shared = await links.opened_by(tx.services, ChatId(int(owner)), token)
    withheld = await marked_in(tx, shared.pack, shared.secrets)
    tx.reply(screens.offer(tx.texts, shared.owner, shared.pack, token, len(withheld)))


async def copy(tx: Transaction, button: CopyByLinkButton) -> Answer:
    if not tx.place.private:
        raise Refused("stale-button")
    shared = await links.opened_by(tx.services, button.owner, button.token)
    turn_elsewhere(tx)
    await arrival.begin_copy_by_link(tx, shared.owner, shared.pack, button.token)
    return None
