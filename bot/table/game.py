"""All that the shared code knows about a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any, Generic

from bot.core.transaction import Transaction
from bot.ids import UserId
from bot.packs.picking.draw import pick_questions
from bot.packs.picking.use import PackUse, Wanted
from bot.questions.form import Option
from bot.records.result import Details
from bot.reports.report import Report
from bot.runtime.cache import DecodedTexts
from bot.store.codec import UnreadableTable
from bot.table.board.context import BoardContext
from bot.table.lobby.screen import LobbyRules, lobby_board
from bot.table.model import Table
from bot.ui.board import Board
from bot.ui.texts import Texts
from engines import Outcome, Rules
from engines.protocol import EventT, SetupT, StateT, ViewT
from engines.questions import Question


class Game(ABC, Generic[SetupT, StateT, ViewT, EventT]):
    """`name` is the game's command, and the prefix of its messages in `locales/`.

    A game for one seat is played in private and needs no lobby. Screens get views, never states.
    """

    name: str
    engine: Rules[SetupT, StateT, ViewT, EventT]
    lobby: LobbyRules
    packs: PackUse | None = None
    # The message for a place in its top.
    top_entry = "top-wins"
    # What every score is a multiple of. It is a part of the public top's stored form.
    score_step = 1
    in_private = True
    # Whether it leaves a `report`, for which there must be room.
    reports = False
    # Beside the usual one. That which was pressed is the table's option "start".
    ways_to_start: tuple[str, ...] = ()

    @property
    def solo(self) -> bool:
        return self.lobby.seats[-1] == 1

    @cached_property
    def _states(self) -> DecodedTexts[StateT]:
        """Delivery and the next move read what the last move wrote."""
        return DecodedTexts(megabytes=32)

    def dump(self, state: StateT) -> str:
        self._states.put(text := self.engine.dump(state), state)
        return text

    def state(self, table: Table) -> StateT:
        try:
            return self._states.get(table.state) or self._states.put(
                table.state, self.engine.load(table.state)
            )
        except ValueError as error:
            raise UnreadableTable(f"a damaged state of {self.name}") from error

    def title_of(self, table: Table) -> str:
        """The message that names this one game."""
        return f"{self.name}-title"

    def kept_for_a_rematch(self, table: Table) -> str:
        """What the next table's `game_data` begins as."""
        return ""

    def names_in_data(self, table: Table) -> Mapping[UserId, str]:
        return {}

    def data_without_name(self, table: Table, user: UserId) -> Table:
        return table

    def options(self, table: Table) -> tuple[Option, ...]:
        """What the lobby may choose, as its seats stand."""
        return ()

    def needs(self, table: Table) -> tuple[str, ...]:
        """The level of each question to pick; "" for a question without one."""
        return ()

    def wanted(self, table: Table) -> Wanted:
        assert self.packs
        return Wanted(self.name, self.packs, self.needs(table), table.home, table.pack)

    async def with_pack(self, tx: Transaction, table: Table) -> Table:
        """The lobby, once its pack may have changed."""
        return table

    async def with_questions(self, tx: Transaction, table: Table) -> tuple[Table, Sequence[Question]]:
        """The table as it begins, and the questions for its `setup`."""
        questions, drawn = await pick_questions(tx, self.wanted(table))
        return replace(table, drawn=drawn), questions

    def plan(self, ctx: BoardContext) -> str:
        """What will happen, in a sentence, if no option's `-about` says it."""
        return ""

    def lobby_board(self, ctx: BoardContext) -> Board:
        return lobby_board(ctx, self.lobby, self.options(ctx.table), self.plan(ctx))

    @abstractmethod
    def step(self, state: StateT) -> int | None:
        """What its buttons carry, or None once it is over."""

    @abstractmethod
    def setup(self, table: Table, questions: Sequence[Question]) -> SetupT: ...

    @abstractmethod
    def board(self, view: ViewT, ctx: BoardContext) -> Board:
        """The live board."""

    @abstractmethod
    def result(self, view: ViewT, ctx: BoardContext) -> Board:
        """The last screen."""

    def closing(self, events: Sequence[EventT], ctx: BoardContext) -> Board | None:
        """The board that the chat keeps, if these events closed a round."""
        return None

    def shown_questions(self, events: Sequence[EventT]) -> Iterable[str]:
        """The ids of the questions that these events put before the players."""
        return ()

    def decided(self, state: StateT) -> Outcome | None:
        """The result, as soon as nothing that is left to play can change it."""
        return self.engine.outcome(state)

    def winning_teams(self, state: StateT, ctx: BoardContext) -> Sequence[str] | None:
        """Their names, if it is played in teams."""
        return None

    def details(self, view: ViewT) -> Details:
        """What the records keep of a decided game beside this seat's score."""
        return Details()

    def asked(self, state: StateT) -> Sequence[Question]:
        """The questions that the `responses` of those details answer."""
        return ()

    def is_public(self, table: Table) -> bool:
        """Whether a solo game was played on the same terms as everyone's, and so joins their top."""
        return True

    def has_rematch(self, table: Table) -> bool:
        """Whether its result gets «Ещё раз»."""
        return True

    def played_out(self, tx: Transaction, table: Table) -> None:
        """Keep what its result's buttons will need once another game has the table."""
        return

    def at_rest(self, table: Table) -> Table:
        """A finished table, with no more than its result's buttons need."""
        return table

    def cut_short(self, tx: Transaction, table: Table) -> str:
        """Settle what a game or a lobby leaves open when it is ended early. Returns what to say of it."""
        return ""

    def report(self, state: StateT, ctx: BoardContext) -> Report | None:
        """Who answered what in a finished game, for the group's admins."""
        return None

    def describe_tallies(self, tallies: Mapping[str, int], texts: Texts) -> str:
        """The sums of those details, for `/stats`."""
        return ""

    def period(self, table: Table) -> str:
        """The top of its own that this game joins, beside the week's and that of all time."""
        return ""

    def periods(self, day: date) -> Iterable[str]:
        """All such tops of a day."""
        return ()

    def on_the_big_screen(self, view: ViewT, ctx: BoardContext) -> dict[str, Any]:
        """From the view of someone with no seat. Its `scene` is a function of the game's `big_screen.js`."""
        return {"scene": "title"}

    def draw(self, scene: str) -> bytes:
        """The picture for a scene that one of this game's boards named."""
        raise NotImplementedError(f"{self.name} has no pictures")


AnyGame = Game[Any, Any, Any, Any]
