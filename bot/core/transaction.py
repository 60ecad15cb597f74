"""The only loop that loads, applies and compares-and-sets, and what an action has to hand in it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import random
from typing import Concatenate, ParamSpec

from bot.core import double_taps, groups
from bot.core.incoming import IncomingMessage
from bot.core.services import Services
from bot.ids import ChatId, Person, Place
from bot.runtime import metrics
from bot.store.change import Change
from bot.store.chats import Snapshot
from bot.store.codec import UnreadableTable
from bot.store.values import Field, Temporary
from bot.telegram.api import Role
from bot.ui.board import Board, Document, Reply, Toast
from bot.ui.html import escape, lines
from bot.ui.phrase import Phrase, Refused

P = ParamSpec("P")
# A `str` is for whoever acted: a toast after a press, a reply after a message. A `Toast` is only for a press.
Answer = str | Toast | None
NOBODY = Person()
# An older message that is edited is no answer to what is asked now.
CORRECTED_WITHIN = 120

log = logging.getLogger(__name__)


def heard_text(message: int) -> Temporary[int]:
    """A message's checksum as it was last acted on. A reaction comes as an edit that has changed nothing."""
    return Temporary(f"heard:{message}", int, seconds=3 * CORRECTED_WITHIN)


@dataclass
class Request:
    """One update or one job at a place. Its `receipt` lets it be stored only once.

    `pressed` is the message whose button was pressed, or -1 if that cannot be edited.
    `incognito` marks an anonymous admin.
    A `relayed` request is made on behalf of one in another chat, which does the answering.
    """

    services: Services
    snapshot: Snapshot
    who: Person = NOBODY
    receipt: str = ""
    message: IncomingMessage = field(default_factory=IncomingMessage)
    arrived: float = 0
    pressed: int = 0
    incognito: bool = False
    relayed: bool = False
    refused: bool = False
    light: bool = False
    composes: bool = False
    # Telegram would not say whether the person is an admin, as it does not of an anonymous one.
    rights_hidden: bool = False
    roles: dict[ChatId, Role] = field(default_factory=dict)

    @staticmethod
    async def load(
        services: Services, place: Place, who: Person = NOBODY, receipt: str = "", *, light: bool = False
    ) -> "Request":
        return Request(
            services, await services.store.chats.load(place, receipt, light=light), who, receipt, light=light
        )

    async def run(
        self,
        action: Callable[Concatenate["Transaction", P], Awaitable[Answer]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Toast:
        """Run an action against the stored state, and again from the start whenever that has changed."""
        chats, conflicts = self.services.store.chats, 0
        while not self.snapshot.repeated:
            tx = Transaction(self)
            try:
                await tx.refuse_a_second_tap()
                answer = await action(tx, *args, **kwargs)
            except Refused as refusal:
                if self.relayed:
                    raise
                self.refused, answer = True, tx.texts.of(refusal.phrase)
                if self.rights_hidden:
                    answer = lines(answer, tx.texts("rights-hidden"))
                tx.roll_back()
            except UnreadableTable as error:
                answer = Toast(tx.texts("table-unreadable"))
                tx.set_table_aside(error)
            if isinstance(answer, str) and not (self.pressed or self.relayed):
                tx.reply(Board(escape(answer)))
            verdict = await chats.commit(tx.change) if tx.seal() else "stored"
            if verdict == "stored":
                for game in tx.moves:
                    metrics.MOVES.labels(game).inc()
                return Toast(answer) if isinstance(answer, str) else answer or Toast()
            if verdict == "repeated":
                break
            conflicts += 1
            await asyncio.sleep(random() * min(conflicts - 1, 20) * 0.005)
            self.snapshot = await chats.load(self.snapshot.place, self.receipt, light=self.light)
        # Whoever stored it may have died before the toast.
        return Toast(
            self.services.in_force(self.snapshot.settings).texts("press-repeated") if self.pressed else ""
        )


async def run_at(
    services: Services,
    place: Place,
    action: Callable[Concatenate["Transaction", P], Awaitable[Answer]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """For a job, which acts for nobody."""
    await (await Request.load(services, place)).run(action, *args, **kwargs)


class Transaction:
    """One attempt at an action: what it sees, and the change that it builds up."""

    def __init__(self, request: Request) -> None:
        self.request, self.who, self.message = request, request.who, request.message
        self.services = services = request.services
        self.store, self.features = services.store, services.features
        self.snapshot, self.place = request.snapshot, request.snapshot.place
        self.settings = services.in_force(self.snapshot.settings)
        self.texts = self.settings.texts
        self.now, self.wall = services.now(), services.now.wall()
        self.change = Change(self.place.chat, self.now)
        self.moves: list[str] = []
        # Whether the outcome depends on the table, and whether the receipt is stored even with no change.
        self.guards_table = self.keeps_receipt = False
        self._writes_if_refused = False
        self._last_tap: Field[double_taps.Tap] | None = None

    async def refuse_a_second_tap(self) -> None:
        if not self.request.composes:
            await self.guard_the_next_tap()
        if (last := self._last_tap) and await double_taps.is_second_tap(
            self.store, self.place.chat, last.value, self.request.arrived
        ):
            self.keeps_receipt, self._last_tap = True, None
            raise Refused("double-tap")

    async def guard_the_next_tap(self) -> None:
        """If this press changes anything, one that follows it at once is taken for a double tap."""
        if self.request.pressed and self.services.settings.pacing:
            self._last_tap = await double_taps.last_tap(self.store, self.place.chat, self.who.id)

    def reply(self, board: Board, document: Document | None = None, *, edit: int = 0) -> None:
        """In a group it quotes the message that it answers, which may be far above by then."""
        to = 0 if self.place.private else self.message.id
        self.change.reply(
            Reply(board=board, at=self.now, topic=self.place.topic, edit=edit, to=to, document=document)
        )

    def show(self, board: Board) -> None:
        """A menu's next page: in place of the message that was pressed, or else as a new one."""
        self.reply(board, edit=max(self.request.pressed, 0))

    def keep_the_pressed_message(self) -> None:
        """What is shown from here on comes below it."""
        self.request.pressed = -1

    async def run_in(
        self,
        place: Place,
        action: Callable[Concatenate["Transaction", P], Awaitable[Answer]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commit an action in another chat first. It may be run again, so it must be safe to repeat.

        If it is refused, so is this one.
        """
        request = await Request.load(self.services, place, self.who)
        request.roles, request.relayed = self.request.roles, True
        try:
            await request.run(action, *args, **kwargs)
        finally:
            self.request.rights_hidden |= request.rights_hidden

    async def role(self, chat: ChatId | None = None) -> Role | None:
        """Of whoever acts, in this chat unless another is named. None if Telegram does not answer."""
        chat, roles = chat or self.place.chat, self.request.roles
        if (
            self.who.id
            and chat not in roles
            and (role := await groups.role(self.services, chat, self.who.id))
        ):
            roles[chat] = role
        return roles.get(chat, None if self.who.id else "stranger")

    async def is_admin(self, chat: ChatId | None = None, *, or_was: bool = False) -> bool:
        """With `or_was`, so is someone who was an admin when the group removed the bot."""
        chat = chat or self.place.chat
        if chat == self.who.id or (self.request.incognito and chat == self.place.chat):
            return True
        role = await self.role(chat)
        if role is None:
            self.keeps_receipt = True
            raise Refused("rights-unknown")
        self.request.rights_hidden = role == "unknown"
        if role == "gone" and or_was:
            return self.who.id in (await groups.GROUP.get(self.store, chat)).admins
        return role == "admin"

    def write_even_if_refused(self) -> None:
        self._writes_if_refused = True

    def take_the_refusal_back(self) -> None:
        """With whatever was to be written in spite of it."""
        self._writes_if_refused = False
        self.roll_back()

    def roll_back(self) -> bool:
        """Returns whether the change was dropped."""
        if not self._writes_if_refused:
            self.change, self.moves = Change(self.place.chat, self.now), []
        return not self._writes_if_refused

    def set_table_aside(self, error: UnreadableTable) -> None:
        log.error("Closing the table, and keeping it in %s: %s", self.change.keys.broken, error)
        metrics.ERRORS.labels("data").inc()
        self.roll_back()
        self.guards_table = True
        self.change.set_aside(self.snapshot.table)
        self.change.drop_table(self.place.topic)
        self.reply(Board(self.texts("table-unreadable")))

    def seal(self) -> bool:
        """Add the guards. Returns whether there is anything to commit."""
        change, receipt = self.change, "" if self.request.light else self.request.receipt
        if not change and not (self.keeps_receipt and receipt):
            return False
        if change and self._last_tap:
            double_taps.note_tap(change, self._last_tap, self.request.arrived)
        if receipt:
            change.once(receipt)
            if self.message.checksum:
                heard_text(self.message.id).put(change, self.message.checksum)
        if self.guards_table:
            change.expect_revision(self.place.topic, self.snapshot.revision)
        if not self.place.private:
            change.expect_unmoved()
        return True


async def refuse(tx: Transaction, why: Phrase) -> None:
    """The action that tells of a refusal which was met outside any."""
    raise Refused.saying(why)
