"""Messages to one chat, each paid for from its budget."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import TypeVar
from zlib import crc32

from bot.core import double_taps
from bot.core.services import Services
from bot.delivery.pace import GROUP, PRIVATE, Pace
from bot.delivery.strays import DELETE, DELETE_IF_OWN
from bot.ids import Place
from bot.store.change import Change
from bot.store.throttle import Line
from bot.telegram.requests import Photo, Quote
from bot.telegram.trouble import CallFailed, Trouble
from bot.ui.board import Board, Document, Reply

# A call that took longer than this may have reached Telegram late, and is counted as late.
PROMPT = 1.0
SHORT_WAIT = 2
NO_PICTURES_FOR = 60 * 60
STALE = 60 * 60
STALE_DURING_PLAY = 60
MENTION = '<a href="tg://user?id='

T = TypeVar("T")


class NotYet(Exception):
    """The chat's turn in a line that all chats share comes `at` that time."""

    def __init__(self, at: float) -> None:
        self.at = at


class PictureFailed(Exception):
    """A board's picture cannot be drawn, or Telegram rejects the message that has it."""


class PacedSender:
    def __init__(self, services: Services, change: Change, pace: Pace) -> None:
        chat = change.chat
        self._change = change
        self._api = services.api
        self._rate = None if not services.settings.pacing else PRIVATE if chat > 0 else GROUP
        self._throttle = services.store.throttle
        self.now = services.now
        self.chat = chat
        self.pace = pace
        self.called = False

    @property
    def free_at(self) -> float:
        return self.pace.free_at(self._rate)

    async def take_turn(self, *, unasked: bool = False) -> None:
        """Comes before each message, and before the work of making it. Raises `NotYet`."""
        lines: tuple[Line, ...] = ("unasked", "all") if unasked else ("all",)
        for line in lines if self._rate else ():
            now = self.now()
            ticket, wait = await self._throttle.queue(line, self.pace.tickets.get(line, 0), now)
            if ticket:
                self.pace = replace(self.pace, tickets={**self.pace.tickets, line: ticket})
            if wait > 0.001:
                # The line's rate may change meanwhile, so a long wait is asked about again.
                raise NotYet(now + (wait if wait < 1 else wait * 0.8))

    def leave_the_lines(self) -> None:
        if self.pace.tickets:
            self.pace = replace(self.pace, tickets={})

    async def refused(self, retry_after: int) -> None:
        """After a short flood wait the chat keeps its place. After a long one all would come back at once."""
        tickets = self.pace.tickets if retry_after <= SHORT_WAIT else {}
        self.pace = replace(self.pace, held_until=self.now() + retry_after, tickets=tickets)
        if self._rate:
            await self._throttle.refused(self.chat, self.now())

    async def send(
        self,
        place: Place,
        board: Board,
        attached: bytes | Photo | Document | None = None,
        quote: Quote | None = None,
    ) -> int:
        seen = self._api.traffic.shared_ids
        passed = seen.passed_in(self.chat)
        try:
            sent = await self._paid(self._api.send(place, board, attached, quote), board)
        except CallFailed as failure:
            if failure.trouble is Trouble.UNKNOWN:
                self.pace = self.pace.doubted(passed)
            raise
        self._look_for_strays(self.pace.suspects(self.chat, sent, seen))
        self.pace = replace(self.pace, last_sent=sent, doubts=0)
        return sent

    def _look_for_strays(self, suspects: list[int]) -> None:
        """Finding one takes an edit, which is paid for now."""
        for message in suspects:
            self._change.schedule(DELETE_IF_OWN, message, max(self._change.now, self.free_at))
        for _ in suspects[: self.pace.doubts]:
            self.pace = self.pace.spent(self._rate, self.now())

    async def edit(self, message: int, board: Board, picture: bytes | Photo | None = None) -> None:
        await self._paid(self._api.edit(self.chat, message, board, picture), board)
        self._delete_the_photo_above(message, but=board.photo)

    def delete(self, message: int) -> None:
        if message:
            self._change.schedule(DELETE, message)
            self._delete_the_photo_above(message)

    def _delete_the_photo_above(self, message: int, but: str = "") -> None:
        for apart in self.pace.texts_apart:
            if apart.message == message and apart.is_sent and apart.photo != but:
                others = tuple(each for each in self.pace.texts_apart if each != apart)
                self.pace = replace(self.pace, texts_apart=others)
                self.delete(apart.above)

    def stop_pictures(self) -> None:
        self.pace = replace(self.pace, no_photos_until=self.now() + NO_PICTURES_FOR)

    def play_goes_on(self, until: float) -> None:
        """Until then replies leave room in a group's budget for the board."""
        if self._rate is GROUP:
            self.pace = replace(self.pace, playing_until=until)

    def reply_free_at(self, *, board_waits: bool) -> float:
        return self.pace.reply_free_at(board_waits=board_waits) if self._rate is GROUP else 0

    def is_needless(self, reply: Reply) -> bool:
        """It is stale, or the group was told the very same after it was asked for."""
        now, pace = self.now(), self.pace
        # A file is worth the wait, and a page that is not edited would go on showing what is no longer so.
        # Whoever is mentioned is not looking, and has no other way to hear of the game.
        # News that nobody asked for will not be asked for again.
        can_wait = reply.document or reply.edit or reply.unasked or MENTION in reply.board.text
        hurried = now < pace.playing_until and not can_wait
        if now - reply.at > (STALE_DURING_PLAY if hurried else STALE) and not reply.post:
            return True
        return reply.at < pace.replied_at and pace.last_reply == _digest(reply)

    def replied(self, reply: Reply) -> None:
        if self._rate is GROUP:
            self.pace = self.pace.replied(_digest(reply), self.now())

    async def _paid(self, call: Awaitable[T], board: Board) -> T:
        started, self.called = self.now(), True
        try:
            result = await call
        except CallFailed as failure:
            if board.picture and failure.trouble is Trouble.REJECTED:
                raise PictureFailed(failure) from None
            raise
        finally:
            self.pace = self.pace.spent(self._rate, max(started, self.now() - PROMPT))
        if board.keyboard and self._rate:
            double_taps.note_buttons(self._change, self.now())
        if self.pace.failures:
            self.pace = replace(self.pace, failures=0)
        return result


def _digest(reply: Reply) -> str:
    return str(crc32(repr(replace(reply, at=0, to=0)).encode()))
