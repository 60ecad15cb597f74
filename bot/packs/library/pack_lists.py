"""The pack lists of people, of groups and of the bot."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from bot.core import groups
from bot.core.transaction import Transaction
from bot.ids import ChatId, Place
from bot.packs.library.builtin import builtin_infos
from bot.packs.library.contents import Contents
from bot.packs.library.pack_list import PACK_MEGABYTES, PackInfo, PackList, quota_of
from bot.runtime.units import MEGABYTE
from bot.store.values import Value
from bot.ui.board import Button, start_link
from bot.ui.pages import PAGE
from bot.ui.phrase import Phrase, Refused, say
from engines.questions import Question
from locales import languages

PACK_LIST = Value("shelf", PackList(), personal=True)


async def pack_list_of(tx: Transaction, owner: ChatId) -> PackList:
    return await PACK_LIST.get(tx.store, await tx.store.chats.resolve(owner) if owner else owner)


async def rearrange(tx: Transaction, owner: ChatId, changed: Callable[[PackList], PackList]) -> None:
    """Change a pack list by one write. The questions of a pack that leaves it are freed afterwards."""

    async def write(there: Transaction) -> None:
        stored = await PACK_LIST.read(there.store, there.place.chat)
        pack_list = changed(stored.value)
        before, after = ({pack.content for pack in each.packs} for each in (stored.value, pack_list))
        for content in after - before:
            if not await Contents(there.store).keep(content, there.place.chat):
                raise Refused("upload-expired")
        for content in before - after:
            there.change.schedule_with("discard", content, 0.0)
        versions = {(pack.content, pack.edits) for pack in stored.value.packs}
        is_written = any((pack.content, pack.edits) not in versions for pack in pack_list.packs)
        if is_written and not there.place.private:
            pack_list = pack_list.written_by(there.who.id)
        if after - before and there.place.chat < 0:
            await groups.note_admin(there.store, there.change, there.who.id)
        stored.replace(there.change, pack_list)

    await tx.run_in(Place(owner), write)


def find_pack(pack_list: PackList, pack_id: str) -> PackInfo | None:
    """On the pack list, or built in."""
    built_in = (pack for language in languages() for pack in builtin_infos(language))
    return next((pack for pack in chain(pack_list.packs, built_in) if pack.id == pack_id), None)


async def in_play(tx: Transaction, pack_list: PackList, pack: str, question_id: str) -> Question | None:
    """Today's version of a question, unless it or its pack has been deleted, or it has been retired."""
    found = find_pack(pack_list, pack)
    if found is None or question_id in pack_list.retired.get(pack, ()):
        return None
    return await Contents(tx.store).question(found, question_id)


def lack_of_room(pack_list: PackList, owner: ChatId, pack: PackInfo) -> Phrase | None:
    """Why the pack list cannot take that pack, in place of the one with its id."""
    if not pack_list.with_pack(pack).within(quota_of(owner)):
        return say("upload-over-quota", **quota_of(owner)._asdict())
    return say("pack-too-big", megabytes=PACK_MEGABYTES) if pack.bytes > PACK_MEGABYTES * MEGABYTE else None


def audience(tx: Transaction, pack: PackInfo) -> str:
    """The language of the players who get a pack of the bot's."""
    return pack.language if pack.language in languages() else tx.services.settings.default_language


async def drop_all(tx: Transaction) -> None:
    """A person's own packs, or a group's. Their copies elsewhere are packs apart."""
    if (await PACK_LIST.get(tx.store, tx.place.chat)).packs:
        await rearrange(tx, tx.place.chat, lambda _: PackList())


async def note_title(tx: Transaction) -> None:
    """In a group, for the pages about it in private chats."""
    if tx.message.title not in ("", await title_of_group(tx, tx.place.chat)):
        await rearrange(tx, tx.place.chat, lambda pack_list: replace(pack_list, title=tx.message.title))


async def title_of_group(tx: Transaction, group: ChatId) -> str:
    return (await pack_list_of(tx, group)).title


async def buttons(tx: Transaction, group: ChatId) -> list[Button]:
    link = Button(tx.texts.label("button-manage-packs"), url=start_link(tx.services.bot, "packs", group))
    return [link] if (await pack_list_of(tx, group)).packs else []


async def pack_contests(tx: Transaction) -> dict[str, str]:
    """Of many the newest come first, since the top may have no room for the last."""
    packs = (await PACK_LIST.get(tx.store, tx.place.chat)).packs
    return {
        f"{pack.game}/{pack.id}": f"📚 {pack.title}" for pack in (packs[::-1] if len(packs) > PAGE else packs)
    }
