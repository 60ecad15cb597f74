"""Поле Чудес's rules and screens, as the table sees them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.core.transaction import Transaction
from bot.games.wonder import big_screen, endings, picture, presenter, screen
from bot.games.wonder.guessers import guessers_at, with_guessers
from bot.games.wonder.guesses import check_fit, is_open
from bot.games.wonder.kept_words import GIVE_BACK, Unasked
from bot.games.wonder.scene import SCENES
from bot.ids import UserId
from bot.packs.picking.use import PackUse
from bot.questions.form import Option
from bot.questions.pack import PLAIN_WORDS, WORD_PACK
from bot.table.board.context import BoardContext
from bot.table.lobby.screen import LobbyRules
from bot.table.model import Table
from bot.table.sealed_answers import link_to_answer
from bot.table.store import context_of
from bot.table.turns.game import TurnGame
from bot.ui.board import Board, Button
from bot.ui.phrase import Refused
from bot.ui.texts import Texts
from engines import Move, Outcome, Played, Refusal
from engines.questions import Question, Word
from engines.wonder import (
    MAX_SEATS,
    Asked,
    Event,
    Phase,
    Puzzle,
    Setup,
    Stage,
    State,
    View,
    Wonder,
    WonderWhy,
    puzzles_needed,
    unstressed,
)

PEOPLE_FOR_A_SHOW = 3


def _is_show(table: Table) -> bool:
    default = "show" if len(table.people) >= PEOPLE_FOR_A_SHOW else "quick"
    return table.options.get("format", default) == "show"


class WonderGame(TurnGame[Setup, State, View, Event]):
    name = "wonder"
    engine: Wonder = Wonder()
    lobby = LobbyRules(range(1, MAX_SEATS + 1), own_questions=True)
    packs = PackUse((WORD_PACK,), only=(PLAIN_WORDS,), by_topic=True)
    button_moves = frozenset(
        {"spin", "letter", "announce", "box", "buy", "leave-shop", "accept", "decline", "give-up", "back"}
    )
    moves_to_confirm = frozenset({"give-up"})

    def options(self, table: Table) -> tuple[Option, ...]:
        return (Option("format", ("show", "quick"), "show" if _is_show(table) else "quick"),)

    def needs(self, table: Table) -> tuple[str, ...]:
        return ("",) * puzzles_needed(_is_show(table))

    async def with_questions(self, tx: Transaction, table: Table) -> tuple[Table, Sequence[Question]]:
        if table.host:
            return table, [Word(*pair) for pair in table.host.questions]
        return await super().with_questions(tx, table)

    def setup(self, table: Table, questions: Sequence[Question]) -> Setup:
        puzzles = tuple(Puzzle(each.id, each.text, each.key_in_words) for each in questions)
        prices = tuple(price for _, price in table.host.prizes) if table.host else ()
        return Setup(tuple(not seat.user for seat in table.seats), _is_show(table), puzzles, prices)

    def on_the_big_screen(self, view: View, ctx: BoardContext) -> dict[str, Any]:
        return big_screen.scene(view, ctx)

    def board(self, view: View, ctx: BoardContext) -> Board:
        return screen.studio(view, ctx)

    def for_onlookers(self, view: View, ctx: BoardContext) -> tuple[Button, ...]:
        link = link_to_answer(ctx)
        return (Button(ctx.texts.label("wonder-button-know"), url=link),) if is_open(view) else ()

    def free_seat(self, state: State, table: Table) -> int | None:
        return self.engine.free_seat(state, [number for number, seat in enumerate(table.seats) if seat.user])

    def joined(self, state: State, seat: int, texts: Texts) -> str:
        waits = state.round.stage is Stage.HEAT and seat not in state.round.seats
        return texts("wonder-joined-later" if waits else "lobby-seated")

    def reseated(self, state: State, table: Table) -> Played[State, Event]:
        return self.engine.reseated(
            state, [number for number, seat in enumerate(table.seats) if seat.present]
        )

    def decided(self, state: State) -> Outcome | None:
        """The prizes and the super game come after the win."""
        crowned = state.phase not in (Phase.TURN, Phase.BOXES)
        return Outcome((state.go.seat,), state.seats.points) if crowned else None

    def standing(self, state: State) -> Mapping[int, int]:
        """In the round that decides the game, once a letter is open."""
        near_the_end = state.round.stage is not Stage.HEAT and any(map(str.isalpha, state.board.cells))
        return {player.seat: player.points for player in state.players} if near_the_end else {}

    def cut_short(self, tx: Transaction, table: Table) -> str:
        state = self.state(table) if table.state else None
        if table.host:
            later = tuple((each.question, each.answer) for each in state.later_puzzles) if state else ()
            unasked = Unasked(table.host.user, later or table.host.questions, begun=state is not None)
            tx.change.schedule_with(GIVE_BACK, table.id, unasked)
        if state is None:
            return ""
        return endings.cut_short(
            self.engine.view(state, None), state.board.puzzle.answer, context_of(tx, table)
        )

    def names_in_data(self, table: Table) -> Mapping[UserId, str]:
        return {each.user: each.name for each in guessers_at(table)}

    def data_without_name(self, table: Table, user: UserId) -> Table:
        unnamed = (each._replace(name="") if each.user == user else each for each in guessers_at(table))
        return with_guessers(table, unnamed)

    def costs_the_turn(self, timeout: Move) -> bool:
        """A box is a part of a turn, and a champion is seen through the shop to the farewell."""
        return timeout.kind == "pass"

    def closing(self, events: Sequence[Event], ctx: BoardContext) -> Board | None:
        return endings.round_closed(events, ctx)

    def result(self, view: View, ctx: BoardContext) -> Board:
        return endings.result(view, ctx)

    def toast(self, view: View, events: Sequence[Event], ctx: BoardContext) -> str:
        if events:
            return presenter.toast(events, ctx)
        return ctx.texts("wonder-toast-naming" if view.naming else "cancelled")

    def refusal(self, view: View, refusal: Refusal) -> Refused:
        if refusal.reason is WonderWhy.NOT_IN_ALPHABET:
            return Refused(f"wonder-refusal-not-{view.alphabet}")
        return super().refusal(view, refusal)

    def read_typed(self, view: View, text: str, *, commanded: bool) -> Move | None:
        if commanded and not text:
            return Move("announce")
        if not is_open(view):
            return Move("word", text) if commanded else None
        letter = unstressed(text.strip(" .!«»\"'"))
        if len(letter) == 1 and letter.isalpha() and not (commanded or view.naming):
            return Move("letter", letter)
        check_fit(view, text)
        return Move("word", text)

    def shown_questions(self, events: Sequence[Event]) -> Iterable[str]:
        return [event.puzzle for event in events if isinstance(event, Asked)]

    def draw(self, scene: str) -> bytes:
        return picture.draw(SCENES.read(scene))


GAME = WonderGame()
