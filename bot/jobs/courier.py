"""Messages to one chat, each paid for from its budget."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import TypeVar

from bot.actions.desk import Desk
from bot.screens.board import Board, Document
from bot.tables.chat import Place
from bot.tables.pace import GROUP, PRIVATE, Pace
from bot.telegram.api import Api

# A call that took longer than this may have reached Telegram late, and is counted as late.
PROMPT = 1.0

T = TypeVar("T")


class Courier:
    def __init__(self, api: Api, desk: Desk, chat: int, pace: Pace) -> None:
        self._api = api
        self._rate = None if not desk.settings.pacing else PRIVATE if chat > 0 else GROUP
        self.now = desk.now
        self.chat = chat
        self.pace = pace
        self.called = False

    @property
    def free_at(self) -> float:
        return self.pace.free_at(self._rate)

    async def send(self, place: Place, board: Board, attached: bytes | Document | None = None) -> int:
        return await self._paid(self._api.send(place, board, attached))

    async def edit(self, message: int, board: Board, picture: bytes | None = None) -> None:
        await self._paid(self._api.edit(self.chat, message, board, picture))

    def delete(self, message: int) -> None:
        if message:
            self._api.delete(self.chat, message)

    def play_goes_on(self, until: float) -> None:
        """Until then replies get only their share of a group's budget."""
        if self._rate is GROUP:
            self.pace = replace(self.pace, playing_until=until)

    async def _paid(self, call: Awaitable[T]) -> T:
        started, self.called = self.now(), True
        try:
            result = await call
        finally:
            self.pace = self.pace.spent(self._rate, max(started, self.now() - PROMPT))
        if self.pace.failures:
            self.pace = replace(self.pace, failures=0)
        return result
