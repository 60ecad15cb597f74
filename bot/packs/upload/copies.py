"""What a copy of a pack holds."""

import asyncio
from dataclasses import replace

from bot.core.services import Services
from bot.core.transaction import Transaction
from bot.ids import ChatId
from bot.packs.library.builtin import info_of
from bot.packs.library.contents import Contents
from bot.packs.library.pack_list import PackInfo
from bot.packs.library.pack_lists import PACK_LIST
from bot.packs.library.stored_form import size_of, stored_form
from bot.packs.sharing import links
from bot.packs.upload import screens
from bot.packs.upload.model import Upload
from bot.packs.upload.reader import FileAsRead
from bot.packs.withheld import marked_among, marked_in
from bot.ui.phrase import Refused
from bot.ui.texts import Texts


async def as_read(
    services: Services, upload: Upload, source: ChatId, info: PackInfo, texts: Texts
) -> FileAsRead:
    """By a link it has no withheld question, and no draft: one may be the twin of such a question."""
    store = services.store
    shared = await links.opened_by(services, source, upload.link) if upload.link else None
    whole = await Contents(store).whole(shared.pack if shared else info)
    retired = set((await PACK_LIST.get(store, await store.chats.resolve(source))).retired.get(info.id, ()))
    in_play = [each for each in whole.questions if each.id not in retired]
    secret = await marked_among(in_play, shared.secrets if shared else frozenset())
    questions = tuple(each for each in in_play if each.id not in secret)
    pack = replace(whole, questions=questions, drafts=() if shared else whole.drafts)
    if not (pack.questions or pack.drafts):
        raise Refused("questions-withheld" if secret else "copy-all-retired" if retired else "pack-gone")
    fields, pack = await asyncio.to_thread(stored_form, pack), await Contents(store).with_pictures(pack)
    info = replace(
        info_of(pack, upload.id, upload.id), bytes=size_of(fields, (*pack.questions, *pack.drafts))
    )
    text = screens.copy_of(texts, info, len(retired), len(secret), len(whole.drafts) - len(pack.drafts))
    return FileAsRead(text, pack=info, fields=fields, pictures=pack.pictures)


async def check_link(tx: Transaction, upload: Upload) -> None:
    """Until a copy is added, its link may be withdrawn, or its questions set as homework."""
    if upload.link and upload.source and upload.pack:
        shared = await links.opened_by(tx.services, upload.source, upload.link)
        if await marked_in(tx, upload.pack, shared.secrets):
            raise Refused("copy-now-withheld")
