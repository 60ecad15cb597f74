"""Questions from their arrival to their preview: a file, a pasted text, or a copy of a pack."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.core import allowances, files, quota
from bot.core.dialogues import turn_elsewhere
from bot.core.parts import UNHEARD, Action, Unheard
from bot.core.services import Services
from bot.core.transaction import Transaction
from bot.ids import ChatId
from bot.importer import MAX_BYTES
from bot.packs.library import owners
from bot.packs.library.contents import PREVIEW_LIFETIME, Contents
from bot.packs.library.pack_list import PackInfo
from bot.packs.upload import copies, keys, open_previews, preview_buttons, screens
from bot.packs.upload.model import Upload
from bot.packs.upload.reader import FileAsRead, read_upload
from bot.packs.upload.titles import fitted_file_name
from bot.runtime.units import MEGABYTE
from bot.store.change import Change
from bot.ui.board import Board
from bot.ui.html import Html, paragraphs
from bot.ui.phrase import Refused, say
from bot.ui.texts import Texts

TOO_BIG = say("upload-refused", cause=say("reading-too-big", limit=MAX_BYTES // MEGABYTE))


async def receive(tx: Transaction) -> Unheard | None:
    file = tx.message.file
    if file is None or not tx.place.private:
        return UNHEARD
    if file.size > MAX_BYTES:
        raise Refused.saying(TOO_BIG)
    owner = await owners.destination(tx)
    await allowances.spend(tx, allowances.FILES)
    key_for = await keys.AWAITED.get(tx.store, tx.place.chat) or ""
    turn_elsewhere(tx)
    upload = Upload(tx.services.new_id(), owner, file.id, fitted_file_name(file.name), {}, key_for=key_for)
    tx.change.schedule_with("import", upload.id, upload)
    return None


async def receive_photo(tx: Transaction) -> Unheard | None:
    """Its caption is read as a pasted text is."""
    photo, caption = tx.message.photo, tx.message.caption
    if photo is None or not tx.place.private:
        return UNHEARD
    if not caption.strip():
        raise Refused("photo-without-a-question")
    owner = await owners.destination(tx)
    await allowances.spend(tx, allowances.FILES)
    turn_elsewhere(tx)
    upload = Upload(tx.services.new_id(), owner, "", "", {}, pasted=caption, photo=photo.id)
    tx.change.schedule_with("import", upload.id, upload)
    return None


async def download_photo(services: Services, file: str) -> bytes:
    return await files.download(
        services, file, MAX_BYTES, say("reading-too-big", limit=MAX_BYTES // MEGABYTE)
    )


async def begin_copy(tx: Transaction, source: ChatId, pack: PackInfo) -> bool:
    """Returns whether there is anywhere to copy it. It is offered for the group last worked on, and never
    for the whole bot unless that is chosen.
    """
    others = [each for each in (*await owners.groups_of(tx, tx.place.chat), tx.place.chat) if each != source]
    if not others:
        return False
    await allowances.spend(tx, allowances.FILES)
    upload = Upload(tx.services.new_id(), others[0], "", pack.title, {}, pack=pack, source=source)
    tx.change.schedule_with("import", upload.id, upload)
    return True


async def begin_copy_by_link(tx: Transaction, source: ChatId, pack: PackInfo, token: str) -> None:
    """It is offered for the person's own packs."""
    await allowances.spend(tx, allowances.FILES)
    upload = Upload(
        tx.services.new_id(), tx.place.chat, "", pack.title, {}, pack=pack, source=source, link=token
    )
    tx.change.schedule_with("import", upload.id, upload)


async def read(services: Services, chat: ChatId, upload: Upload) -> Action:
    texts = await services.texts_of(chat)
    as_read = await _as_read(services, upload, texts)
    if as_read.pack:
        await put_preview(services, chat, as_read.pack, as_read.fields, as_read.pictures)
    if as_read.skipped:
        with suppress(Refused):
            await files.send(services, chat, texts("upload-skipped-file"), as_read.skipped)
    return lambda tx: _report(tx, upload, as_read)


async def _as_read(services: Services, upload: Upload, texts: Texts) -> FileAsRead:
    if upload.source is not None and upload.pack:
        return await copies.as_read(services, upload, upload.source, upload.pack, texts)
    data = upload.pasted.encode()
    if upload.file:
        data = await files.download(services, upload.file, MAX_BYTES, TOO_BIG)
    photo = await download_photo(services, upload.photo) if upload.photo else b""
    return await services.children.run(read_upload, data, upload, texts.language, photo)


async def put_preview(
    services: Services, user: ChatId, pack: PackInfo, fields: dict[str, str], pictures: Mapping[str, bytes]
) -> None:
    """Store a preview's questions, if there is room. Unless they reach a pack list, a job frees them."""
    store, expiry = services.store, Change(user, services.now())
    expires = float(expiry.now + PREVIEW_LIFETIME + 60)
    expiry.schedule_with("discard", pack.content, expires, expires)
    await store.chats.commit(expiry)
    await quota.take(services, pack.content, user, pack.bytes)
    await store.pictures.hold(pack.content, pictures, pictures)
    await Contents(store).put_preview(pack.content, fields)


async def _report(tx: Transaction, upload: Upload, as_read: FileAsRead) -> None:
    """Tell what was read, and keep the upload if there is something to press."""
    if as_read.takes_a_key:
        keys.AWAITED.begin(tx, upload.id)
    if as_read.key:
        if (keyless := await keys.awaiting(tx, upload.key_for)) is None:
            raise Refused("upload-expired")
        await keys.read_again(tx, keyless, key=as_read.key)
    elif as_read.pack:
        previewed = replace(upload, pack=as_read.pack, preview=as_read.text, key_for="")
        await preview_buttons.offer(tx, previewed if as_read.takes_a_key else replace(previewed, pasted=""))
    elif as_read.asks:
        await open_previews.hold(tx, replace(upload, asks=as_read.asks, key_for=""))
        tx.reply(Board(as_read.text, screens.choose_reading(tx.texts, upload.id, as_read)))
    else:
        # It may not have been meant as questions at all.
        hint = (
            tx.texts("photo-without-a-question" if upload.photo else "not-understood")
            if upload.is_paste
            else ""
        )
        tx.reply(Board(paragraphs(Html(as_read.text), hint)))
