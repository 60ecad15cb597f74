"""The same calls as `Api` makes, without aiogram's models on the path of a move.

In a stock handler most of the time goes on validating what Telegram echoes and nobody reads: a
board's keyboard comes back with every press and every edit. This module can be deleted; `app.py`
then uses `Api`. `tests/telegram/test_shortcut.py` holds the two to the same requests.
"""

import json
import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from aiogram.methods import TelegramMethod
from aiogram.types import Update
from aiohttp import ClientTimeout
from pydantic_core import from_json, to_json
from yarl import URL

from bot.screens.board import Board, Button, Document, Toast
from bot.tables.chat import Place
from bot.telegram import api, requests
from bot.telegram.api import Api

# All that handlers read of the message whose button was pressed.
_OF_A_PRESSED_MESSAGE = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")
_HEADERS = {"Content-Type": "application/x-www-form-urlencoded"}
_SUCCESS = re.compile(rb'\{\s*"ok":\s*true')
_url = lru_cache(maxsize=16)(URL)
_timeout = lru_cache(maxsize=16)(ClientTimeout)


def _quoted(text: str) -> str:
    """Every byte percent-encoded, which a form allows, and which needs no loop in Python."""
    return "%" + text.encode().hex("%") if text else ""


_NO_PREVIEW = "&link_preview_options=" + _quoted('{"is_disabled":true}')
_KINDS = "&allowed_updates=" + _quoted(json.dumps(requests.KINDS))
_COMMA = _quoted(",")
_MARKUP = "&reply_markup=" + _quoted('{"inline_keyboard":[') + "{}" + _quoted("]}")


@lru_cache(maxsize=4096)
def _row(row: tuple[Button, ...]) -> str:
    buttons = [
        {"text": label, "callback_data": data, "url": url, "style": style} for label, data, url, style in row
    ]
    kept = [{name: value for name, value in button.items() if value} for button in buttons]
    return _quoted(to_json(kept).decode())


def _form(board: Board, field: str) -> str:
    form = f"&{field}={_quoted(board.text)}&parse_mode={requests.HTML}{_NO_PREVIEW * (field == 'text')}"
    return form + _MARKUP.format(_COMMA.join(map(_row, board.keyboard))) if board.keyboard else form


class Shortcut(Api):
    async def poll(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        form = f"timeout={seconds}{_KINDS}" + (f"&offset={offset}" if offset else "")
        method = partial(requests.GetUpdates, offset=offset, timeout=seconds)
        # Not `from_json`, for which a lone surrogate in one message would spoil the whole batch.
        return list(
            json.loads(await self._post("getUpdates", form, method, seconds + api.POLL_GRACE))["result"]
        )

    def decode(self, raw: dict[str, Any]) -> Update:
        press = raw.get("callback_query")
        if press and (message := press.get("message")):
            slim = {name: message[name] for name in _OF_A_PRESSED_MESSAGE if name in message}
            raw = {**raw, "callback_query": {**press, "message": slim}}
        return super().decode(raw)

    async def send(self, place: Place, board: Board, attached: bytes | Document | None = None) -> int:
        if attached is not None:
            return await super().send(place, board, attached)
        topic = f"&message_thread_id={place.topic}" if place.topic else ""
        form = f"chat_id={place.chat}{topic}{_form(board, 'text')}"
        sent = await self._post("sendMessage", form, lambda: requests.sending(place, board, None))
        return int(from_json(sent)["result"]["message_id"])

    async def _edit(self, chat: int, message: int, board: Board, picture: bytes | None) -> None:
        if picture is not None:
            await super()._edit(chat, message, board, picture)
            return
        name, field = ("editMessageCaption", "caption") if board.picture else ("editMessageText", "text")
        form = f"chat_id={chat}&message_id={message}{_form(board, field)}"
        await self._post(name, form, lambda: requests.editing(chat, message, board, None))

    async def _toast(self, query: str, toast: Toast) -> None:
        fields = {"text": toast.text, "show_alert": "true" * toast.alert, "url": toast.url}
        rest = "".join(f"&{name}={_quoted(value)}" for name, value in fields.items() if value)
        form = f"callback_query_id={_quoted(query)}{rest}"
        await self._post("answerCallbackQuery", form, lambda: requests.answering(query, toast))

    async def _post(
        self, name: str, form: str, method: Callable[[], TelegramMethod[Any]], timeout: float = 0
    ) -> bytes:
        """Returns the answer unparsed, since most callers need only know that it was a success."""

        async def request() -> bytes:
            session, url = await self.session.create_session(), self.session.api.api_url(self.bot.token, name)
            limit = _timeout(timeout or api.TIMEOUT)
            async with session.post(
                _url(url), data=form.encode(), headers=_HEADERS, timeout=limit
            ) as response:
                body = await response.read()
            if response.status != 200 or not _SUCCESS.match(body):
                # A failure is rare, and aiogram knows which exception it is.
                self.session.check_response(
                    self.bot, method(), response.status, body.decode(errors="replace")
                )
            return body

        return await self.guarded(request)
