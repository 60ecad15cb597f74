"""Calls to Telegram. Each either works or raises `CallFailed`."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import aclosing
from typing import Any, Literal, TypeVar

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import (
    DeleteMessage,
    GetChatAdministrators,
    GetChatMember,
    GetFile,
    GetMe,
    TelegramMethod,
)
from aiogram.types import ReplyParameters, Update

from bot import metrics
from bot.screens.board import TOAST_LENGTH, Board, Document, Toast
from bot.screens.html import shortened
from bot.settings import Settings
from bot.tables.chat import Place
from bot.tasks import wind_down
from bot.telegram import requests
from bot.telegram.trouble import CallFailed, Trouble

# Telegram turns a flood wait of up to 8 s into a slow call.
TIMEOUT = 10
# An update waits for this one.
LOOKUP_TIMEOUT = 3
POLL_GRACE = 5
DOWNLOAD_TIMEOUT = 30
DELETE_ATTEMPTS = 3

T = TypeVar("T")
log = logging.getLogger(__name__)


class TooLarge(Exception):
    pass


class Api:
    def __init__(self, settings: Settings) -> None:
        server = TelegramAPIServer.from_base(settings.telegram_api_url) if settings.telegram_api_url else None
        proxy = settings.proxy_url.get_secret_value() if settings.proxy_url else None
        # No limit on connections, or a few hanging chats could use them all up.
        self.session = AiohttpSession(api=server or PRODUCTION, proxy=proxy, limit=0)
        self.bot = Bot(settings.token, self.session)
        self.last_answer = 0.0
        self._hung: dict[int, float] = {}
        self._unawaited: set[asyncio.Task[None]] = set()

    async def call(self, method: TelegramMethod[T], timeout: int | None = None) -> T:
        return await self.guarded(lambda: self.bot(method, request_timeout=timeout or TIMEOUT))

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
        self.last_answer = time.monotonic()
        return result

    async def poll(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        return await self.call(requests.GetUpdates(offset=offset, timeout=seconds), seconds + POLL_GRACE)

    def decode(self, raw: dict[str, Any]) -> Update:
        return Update.model_validate(raw, context={"bot": self.bot})

    async def username(self) -> str:
        """Through `Bot.me`, which keeps the answer for the `Command` filter."""
        me = await self.guarded(lambda: asyncio.wait_for(self.bot.me(), TIMEOUT))
        return me.username or ""

    async def send(self, place: Place, board: Board, attached: bytes | Document | None = None) -> int:
        return (await self.call(requests.sending(place, board, attached))).message_id

    async def answer(self, place: Place, message: int, board: Board) -> int:
        """Send a reply to a message, which must still be there."""
        reply = {"reply_parameters": ReplyParameters(message_id=message)}
        return (await self.call(requests.sending(place, board, None).model_copy(update=reply))).message_id

    async def edit(self, chat: int, message: int, board: Board, picture: bytes | None = None) -> None:
        try:
            await self._edit(chat, message, board, picture)
        except CallFailed as failure:
            if failure.trouble is not Trouble.NOT_MODIFIED:
                raise

    async def _edit(self, chat: int, message: int, board: Board, picture: bytes | None) -> None:
        await self.call(requests.editing(chat, message, board, picture))

    def toast(self, query: str, toast: Toast) -> None:
        self._best_effort(self._toast(query, toast._replace(text=shortened(toast.text, TOAST_LENGTH))))

    async def _toast(self, query: str, toast: Toast) -> None:
        await self.call(requests.answering(query, toast))

    def delete(self, chat: int, message: int) -> None:
        self._best_effort(self._delete(chat, message))

    async def _delete(self, chat: int, message: int) -> None:
        """A board left behind would go on showing its buttons, so this is worth a few tries."""
        for _ in range(DELETE_ATTEMPTS):
            try:
                await self.call(DeleteMessage(chat_id=chat, message_id=message))
                return
            except CallFailed as failure:
                if failure.trouble not in (Trouble.UNKNOWN, Trouble.FLOOD) or failure.retry_after > TIMEOUT:
                    raise
                await asyncio.sleep(failure.retry_after)

    async def role(self, chat: int, user: int) -> Literal["admin", "member", "stranger"] | None:
        """None when Telegram does not say. A chat whose lookup has just hung is not waited for again."""
        started = time.monotonic()
        self._hung = {other: until for other, until in self._hung.items() if until > started}
        if chat in self._hung:
            return None
        try:
            return await self._role(chat, user)
        except CallFailed as failure:
            if time.monotonic() - started > LOOKUP_TIMEOUT / 2:
                self._hung[chat] = time.monotonic() + TIMEOUT
            return None if failure.trouble in (Trouble.UNKNOWN, Trouble.FLOOD) else "stranger"

    async def _role(self, chat: int, user: int) -> Literal["admin", "member", "stranger"]:
        try:
            member = await self.call(GetChatMember(chat_id=chat, user_id=user), LOOKUP_TIMEOUT)
        except CallFailed as failure:
            if failure.trouble is not Trouble.REJECTED:
                raise
            # Telegram promises that answer only to a bot that is an admin itself.
            admins = await self.call(GetChatAdministrators(chat_id=chat), LOOKUP_TIMEOUT)
            return "admin" if any(admin.user.id == user for admin in admins) else "stranger"
        if member.status in ("creator", "administrator"):
            return "admin"
        return "member" if getattr(member, "is_member", member.status == "member") else "stranger"

    async def answers(self) -> bool:
        """Whether Telegram can be reached at this moment."""
        if time.monotonic() - self.last_answer < 1:
            return True
        try:
            await self.call(GetMe(), LOOKUP_TIMEOUT)
        except CallFailed:
            return False
        return True

    async def download(self, file_id: str, limit: int) -> bytes:
        file = await self.call(GetFile(file_id=file_id))
        url = self.session.api.file_url(self.bot.token, file.file_path or "")

        async def read() -> bytes:
            content = bytearray()
            async with aclosing(self.session.stream_content(url, timeout=DOWNLOAD_TIMEOUT)) as chunks:
                async for chunk in chunks:
                    content += chunk
                    if len(content) > limit:
                        break
            return bytes(content)

        content = await self.guarded(read)
        if len(content) > limit:
            raise TooLarge
        return content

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
