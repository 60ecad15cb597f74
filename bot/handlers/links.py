"""The links that bring people to the private chat."""

import re
from typing import Any

from aiogram import Bot
from aiogram.filters import CommandStart, Filter
from aiogram.types import Message

_PARTS = {"chat": r"(-?[0-9]{1,18})", "number": r"([0-9]{1,10})", "name": r"([a-z0-9]{1,20})"}


class StartLink(Filter):
    """`StartLink("me", "chat", "number")` takes `/start me_-100_0`, and passes on `link=("-100", "0")`."""

    def __init__(self, kind: str, *parts: str) -> None:
        self._pattern = re.compile("_".join([kind, *(_PARTS[part] for part in parts)]))

    async def __call__(self, message: Message, bot: Bot) -> bool | dict[str, Any]:
        started = message.chat.type == "private" and await CommandStart(deep_link=True)(message, bot)
        found = self._pattern.fullmatch(started["command"].args) if isinstance(started, dict) else None
        return {"link": found.groups()} if found else False
