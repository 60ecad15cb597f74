"""Calls to Telegram. Each either works or raises `CallFailed`."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import aclosing
from pathlib import Path
from typing import Any, Literal, TypeVar

from aiogram import Bot
from aiogram.methods import (
    DeleteMessage,
    EditMessageReplyMarkup,
    GetChat,
    GetChatAdministrators,
    GetChatMember,
    GetFile,
    TelegramMethod,
)
from aiogram.types import User

from bot.ids import ChatId, Place, UserId
from bot.runtime import metrics
from bot.runtime.tasks import wind_down
from bot.settings import Settings
from bot.telegram import requests
from bot.telegram.requests import Photo, Quote
from bot.telegram.session import UPLOADS, Session
from bot.telegram.traffic import Traffic
from bot.telegram.trouble import CallFailed, Trouble
from bot.telegram.updates import Member
from bot.ui.board import TOAST_LENGTH, Board, Document, Toast
from bot.ui.html import shortened

# Telegram turns a flood wait of up to 8 s into a slow call.
TIMEOUT = 10
UPLOAD_GRACE = 3
# More than 100 in flight, from all replicas, draw a flood wait of a minute.
UPLOADS_AT_ONCE = 30
# An update waits for this one.
LOOKUP_TIMEOUT = 3
DOWNLOAD_TIMEOUT = 30
# Between the tries of a toast, for which a person waits.
TOAST_PAUSES = (0, 0.2)

T = TypeVar("T")
# "gone" is everyone's in a group that has removed the bot, or was deleted.
Role = Literal["admin", "member", "stranger", "unknown", "gone"]
log = logging.getLogger(__name__)


class TooLarge(Exception):
    pass


def _note_file_id(attached: object, message: Any) -> None:
    if isinstance(attached, Photo):
        attached.file_id = message["photo"][-1]["file_id"]


class Api:
    def __init__(self, settings: Settings) -> None:
        self.traffic = Traffic()
        proxy = settings.proxy_url.get_secret_value() if settings.proxy_url else None
        self.session = Session(settings.telegram_api_url, proxy)
        self.bot = Bot(settings.token, self.session)
        self._self_hosted = bool(settings.telegram_api_url)
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)
        self._hung: dict[int, float] = {}
        self._unawaited: set[asyncio.Task[None]] = set()

    async def call(self, method: TelegramMethod[Any], timeout: int | None = None) -> Any:
        """Returns the result as plain JSON."""
        if isinstance(method, UPLOADS):
            return await self.guarded(lambda: self._upload(method))
        return await self.guarded(lambda: self.bot(method, request_timeout=timeout or TIMEOUT))

    async def _upload(self, method: TelegramMethod[Any]) -> Any:
        async with asyncio.timeout(TIMEOUT + UPLOAD_GRACE), self._uploads:
            return await self.bot(method)

    async def guarded(self, request: Callable[[], Coroutine[Any, Any, T]]) -> T:
        try:
            result = await request()
        # Not all of what aiogram lets through has a common base: a proxy's errors, an HTML 502.
        except Exception as error:
            failure = CallFailed(error)
            if failure.trouble is Trouble.FLOOD:
                metrics.FLOOD_WAITS.inc()
            elif failure.trouble is not Trouble.NOT_MODIFIED:
                metrics.ERRORS.labels("telegram").inc()
            raise failure from None
        return result

    async def me(self) -> User:
        """Through `Bot.me`, which keeps the answer for the `Command` filter."""
        return await self.guarded(lambda: asyncio.wait_for(self.bot.me(), TIMEOUT))

    async def send(
        self,
        place: Place,
        board: Board,
        attached: bytes | Photo | Document | None = None,
        quote: Quote | None = None,
    ) -> int:
        """Returns the new message's id."""
        sent = await self.call(requests.sending(place, board, attached, quote))
        message = int(sent["message_id"])
        _note_file_id(attached, sent)
        self.traffic.note_message(place, message)
        return message

    async def edit(
        self, chat: ChatId, message: int, board: Board, picture: bytes | Photo | None = None
    ) -> None:
        try:
            _note_file_id(picture, await self.call(requests.editing(chat, message, board, picture)))
        except CallFailed as failure:
            if failure.trouble is not Trouble.NOT_MODIFIED:
                raise

    def toast(self, query: str, toast: Toast) -> None:
        fitting = toast._replace(text=shortened(toast.text, TOAST_LENGTH))
        self._best_effort(self._answer(requests.answering(query, fitting)))

    async def _answer(self, answering: TelegramMethod[bool]) -> None:
        """Safe to repeat: Telegram takes one answer to a press, and refuses another."""
        async with asyncio.timeout(TIMEOUT):
            for pause in TOAST_PAUSES:
                try:
                    await self.call(answering)
                    return
                except CallFailed as failure:
                    if failure.trouble is not Trouble.UNKNOWN:
                        raise
                await asyncio.sleep(pause)
            await self.call(answering)

    async def delete(self, chat: ChatId, message: int) -> None:
        await self.call(DeleteMessage(chat_id=chat, message_id=message))

    async def blank(self, chat: ChatId, message: int) -> bool:
        """Take away its buttons, or else its text. Returns whether it is the bot's own and could be blanked.

        A file or a picture without buttons is left as it is.
        """
        for blanking in (
            EditMessageReplyMarkup(chat_id=chat, message_id=message),
            requests.editing(chat, message, Board("…"), None),
        ):
            try:
                await self.call(blanking, LOOKUP_TIMEOUT)
                break
            except CallFailed as failure:
                if failure.trouble is Trouble.MESSAGE_GONE:
                    return False
                if failure.trouble is not Trouble.NOT_MODIFIED:
                    raise
        return True

    async def role(self, chat: ChatId, user: UserId) -> Role | None:
        """ "unknown" if Telegram refuses to say, and None if it does not answer.

        A chat whose lookup has just hung is not waited for again.
        """
        started = time.monotonic()
        self._hung = {other: until for other, until in self._hung.items() if until > started}
        if chat in self._hung:
            return None
        try:
            return await self.looked_up_role(chat, user)
        except CallFailed as failure:
            if time.monotonic() - started > LOOKUP_TIMEOUT / 2:
                self._hung[chat] = time.monotonic() + TIMEOUT
            if failure.trouble is Trouble.PLACE_GONE:
                return "gone"
            return None if failure.trouble in (Trouble.UNKNOWN, Trouble.FLOOD) else "unknown"

    async def looked_up_role(self, chat: ChatId, user: UserId) -> Role:
        try:
            member = Member.model_validate(await self._look_up(GetChatMember(chat_id=chat, user_id=user)))
        except CallFailed as failure:
            if failure.trouble is not Trouble.REJECTED:
                raise
            # Telegram promises that answer only to a bot that is an admin itself.
            return "admin" if user in await self.admins(chat) else "unknown"
        if member.status in ("creator", "administrator"):
            return "admin"
        return "member" if member.is_inside else "stranger"

    async def admins(self, chat: ChatId) -> list[UserId]:
        admins = await self._look_up(GetChatAdministrators(chat_id=chat))
        return [admin["user"]["id"] for admin in admins]

    async def name_of(self, chat: ChatId) -> str:
        """Telegram is sure to know only a group that has the bot, and a person who has written to it."""
        found = await self.call(GetChat(chat_id=chat), LOOKUP_TIMEOUT)
        return " ".join(found[part] for part in ("title", "first_name", "last_name") if part in found)

    async def _look_up(self, asking: GetChatAdministrators | GetChatMember) -> Any:
        """A group is a supergroup before the update that says so is handled, and is asked about as one."""
        try:
            return await self.call(asking, LOOKUP_TIMEOUT)
        except CallFailed as failure:
            if failure.trouble is not Trouble.MOVED:
                raise
            return await self.call(asking.model_copy(update={"chat_id": failure.moved_to}), LOOKUP_TIMEOUT)

    async def download(self, file_id: str, limit: int) -> bytes:
        path = (await self.call(GetFile(file_id=file_id))).get("file_path", "")
        # A self-hosted server serves no downloads. With `--local` it names a file on its own disk.
        read = self._from_disk if self._self_hosted and Path(path).is_absolute() else self._from_server
        try:
            content = await self.guarded(lambda: read(path, limit))
        except CallFailed as failure:
            advice = ". A self-hosted Bot API server must run with --local, and share its folder with the bot"
            log.warning("A download failed: %s%s", failure, advice if self._self_hosted else "")
            raise
        if len(content) > limit:
            raise TooLarge
        return content

    async def _from_disk(self, path: str, limit: int) -> bytes:
        def read() -> bytes:
            with open(path, "rb") as file:
                return file.read(limit + 1)

        return await asyncio.to_thread(read)

    async def _from_server(self, path: str, limit: int) -> bytes:
        content, url = bytearray(), self.session.api.file_url(self.bot.token, path)
        async with aclosing(self.session.stream_content(url, timeout=DOWNLOAD_TIMEOUT)) as chunks:
            async for chunk in chunks:
                content += chunk
                if len(content) > limit:
                    break
        return bytes(content)

    def _best_effort(self, call: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(call)
        self._unawaited.add(task)
        task.add_done_callback(self._forget)

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._unawaited.discard(task)
        if not task.cancelled() and task.exception():
            log.debug("A call that nothing waits for failed: %s", task.exception())

    @property
    def busy(self) -> bool:
        return bool(self._unawaited)

    async def close(self, patience: float) -> None:
        await wind_down(self._unawaited, patience)
        await self.session.close()
