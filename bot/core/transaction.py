"""The only loop that loads, applies and compares-and-sets, and what an action has to hand in it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import random
from typing import Concatenate, NamedTuple, ParamSpec

from bot.core.services import Services
from bot.ids import NO_USER, ChatId, Person, Place, UserId
from bot.runtime import metrics
from bot.store.change import Change
from bot.store.chats import Snapshot
from bot.store.codec import UnreadableTable
from bot.telegram.api import Role
from bot.ui.board import Board, Document, Reply, Toast
from bot.ui.html import escape
from bot.ui.phrase import Phrase, Refused

P = ParamSpec("P")
# A `str` is for whoever acted: a toast after a press, a reply after a message. A `Toast` is only for a press.
Answer = str | Toast | None
NOBODY = Person()

log = logging.getLogger(__name__)


class File(NamedTuple):
    id: str
    name: str
    size: int


class Code(NamedTuple):
    """A stretch of a text, in UTF-16 units, whose backticks Telegram has turned into formatting."""

    start: int
    end: int
    block: bool
    language: str


class Said(NamedTuple):
    """What a message holds. After a command, `text` is the rest. `title` and `forum` describe its chat."""

    text: str = ""
    id: int = 0
    edited: bool = False
    file: File | None = None
    title: str = ""
    forum: bool = False
    replied_to: int = 0
    replied_user: UserId = NO_USER
    replied_file: File | None = None
    replied_buttons: tuple[str, ...] = ()
    code: tuple[Code, ...] = ()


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
    said: Said = field(default_factory=Said)
    arrived: float = 0
    pressed: int = 0
    incognito: bool = False
    relayed: bool = False
    refused: bool = False
    light: bool = False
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
                answer = await action(tx, *args, **kwargs)
            except Refused as refusal:
                if self.relayed:
                    raise
                self.refused, answer = True, tx.words.of(refusal.phrase)
                tx.roll_back()
            except UnreadableTable as error:
                answer = Toast(tx.words("table-unreadable"))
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
        return Toast()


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
        self.request, self.who, self.said = request, request.who, request.said
        self.services = services = request.services
        self.store, self.features = services.store, services.features
        self.snapshot, self.place = request.snapshot, request.snapshot.place
        self.settings = services.in_force(self.snapshot.settings)
        self.words = self.settings.words
        self.now, self.wall = services.now(), services.now.wall()
        self.change = Change(self.place.chat, self.now)
        self.moves: list[str] = []
        # Whether the outcome depends on the table, and whether the receipt is stored even with no change.
        self.guards_table = self.keeps_receipt = False
        self._writes_if_refused = False

    def reply(self, board: Board, document: Document | None = None, *, edit: int = 0) -> None:
        """In a group it quotes the message that it answers, which may be far above by then."""
        to = 0 if self.place.private else self.said.id
        self.change.reply(
            Reply(board=board, at=self.now, topic=self.place.topic, edit=edit, to=to, document=document)
        )

    def show(self, board: Board) -> None:
        """A menu's next page: in place of the message that was pressed, or else as a new one."""
        self.reply(board, edit=max(self.request.pressed, 0))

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
        await request.run(action, *args, **kwargs)

    async def is_admin(self, chat: ChatId | None = None) -> bool:
        """Of this chat, unless another is named."""
        chat, roles = chat or self.place.chat, self.request.roles
        if chat == self.who.id or (self.request.incognito and chat == self.place.chat):
            return True
        if self.who.id and chat not in roles:
            role = await self.services.api.role(chat, self.who.id)
            if role is None:
                self.keeps_receipt = True
                raise Refused("rights-unknown")
            roles[chat] = role
        return roles.get(chat) == "admin"

    def write_even_if_refused(self) -> None:
        self._writes_if_refused = True

    def roll_back(self) -> None:
        if not self._writes_if_refused:
            self.change, self.moves = Change(self.place.chat, self.now), []

    def set_table_aside(self, error: UnreadableTable) -> None:
        log.error("Closing the table, and keeping it in %s: %s", self.change.keys.broken, error)
        metrics.ERRORS.labels("data").inc()
        self.roll_back()
        self.guards_table = True
        self.change.set_aside(self.snapshot.table)
        self.change.drop_table(self.place.topic)
        self.reply(Board(self.words("table-unreadable")))

    def seal(self) -> bool:
        """Add the guards. Returns whether there is anything to commit."""
        change, receipt = self.change, "" if self.request.light else self.request.receipt
        if not change and not (self.keeps_receipt and receipt):
            return False
        if receipt:
            change.once(receipt)
        if self.guards_table:
            change.expect_revision(self.place.topic, self.snapshot.revision)
        if not self.place.private:
            change.expect_unmoved()
        return True


async def refuse(tx: Transaction, why: Phrase) -> None:
    """The action that tells of a refusal which was met outside any."""
    raise Refused(why.key, **why.args)
