"""The life of a game at its table: it begins, moves on, and ends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import starmap
from typing import Any

from bot.core.dialogues import turn_to_the_game
from bot.core.transaction import Transaction
from bot.delivery import strays
from bot.packs import corrections
from bot.packs.picking.choices import has_only_off
from bot.packs.picking.draw import seen_in
from bot.questions.pack_picker import chosen_among
from bot.store.change import YEAR
from bot.table.board.context import BoardContext
from bot.table.board.screens import cut_short, with_rematch
from bot.table.board.stale_presses import out_of_date
from bot.table.lobby.seating import closes_at
from bot.table.model import FinalBoard, Seat, Table
from bot.table.results import submit_result
from bot.table.store import (
    context_of,
    game_at,
    guard_live_table,
    mode_at,
    put_final_board,
    put_table,
    shown_in,
)
from bot.ui.board import Board
from bot.ui.phrase import Refused
from engines import Outcome, Played
from engines.questions import Question

# These endings are edited into the old board, and call nobody back to it.
UNANNOUNCED = ("ended-replaced", "ended-abandoned")


def current(tx: Transaction) -> Table:
    table = guard_live_table(tx)
    if table is None:
        raise Refused("no-game")
    return table


def put_lobby(tx: Transaction, table: Table) -> None:
    put_table(tx, table)
    tx.change.schedule("clock", tx.place.topic, table.starts_at or closes_at(table))


def table_with_id(tx: Transaction, table_id: str) -> Table:
    """The live table that a button belongs to."""
    table = guard_live_table(tx)
    if table is None or table.id != table_id:
        raise out_of_date(tx, table, "stale-game")
    return table


def table_pressed(tx: Transaction, table_id: str) -> Table:
    """The same for a button that only the live board has. Pressed higher up, it gives a stray away."""
    table, shown = table_with_id(tx, table_id), shown_in(tx.snapshot)
    if shown.table == table_id and shown.has_replaced(tx.request.pressed):
        tx.change.schedule(strays.DELETE, tx.request.pressed)
    return table


async def begin(tx: Transaction, table: Table) -> None:
    """Resume a loaded game, or start one."""
    game = game_at(tx, table)
    if table.state:
        advance(tx, _out_of_the_lobby(table), Played(game.state(table)))
    elif game.packs:
        table, questions = await game.with_questions(tx, table)
        if table.home and await has_only_off(tx, game.wanted(table)):
            tx.reply(Board(tx.texts("solo-pack-off")))
        if game.reports:
            await corrections.note_use(tx, [each.where for each in table.drawn.values()])
        begin_with(tx, table, questions)
    else:
        begin_with(tx, table, ())


def begin_with(tx: Transaction, table: Table, questions: Sequence[Question]) -> None:
    game = game_at(tx, table)
    played = game.engine.start(game.setup(table, questions), tx.services.chance.getrandbits(53))
    advance(tx, _out_of_the_lobby(mode_at(tx, table).begun(tx, table)), played)


def _out_of_the_lobby(table: Table) -> Table:
    seats = tuple(replace(seat, vacant=False, saved_as="") for seat in table.seats)
    rated = table.rated and not table.host
    host = table.host and replace(table.host, questions=())
    return replace(
        table,
        stage="playing",
        seats=seats,
        rated=rated,
        offers=chosen_among(table.offers, table.pack),
        at_topics=False,
        adjusting=False,
        switching=False,
        invited=(),
        host=host,
        starts_at=0,
        follows="",
    )


def advance(tx: Transaction, table: Table, played: Played[Any, Any]) -> Table:
    """Put the engine's new state on the table, with the boards that the chat is to keep."""
    game, mode = game_at(tx, table), mode_at(tx, table)
    played = mode.completed(tx, table, played)
    goes_on = game.step(played.state) is not None
    table = replace(
        table,
        stage="playing" if goes_on else "over",
        state=game.dump(played.state),
        ask=table.ask + played.earns_time,
        touched=table.touched if goes_on else tx.now,
    )
    table = mode.awaiting(tx, table, played)
    if not table.counted and (outcome := game.decided(played.state)):
        table = submit_result(tx, table, played.state, outcome)
    ctx = context_of(tx, table)
    put_table(tx, table if goes_on else game.at_rest(without_spare_names(ctx)))
    _note_shown(tx, table, game.shown_questions(played.events))
    if closing := game.closing(played.events, ctx):
        put_final_board(tx, FinalBoard(table.id, closing, "round"))
    if not goes_on:
        result = game.result(game.engine.view(played.state, None), ctx)
        result = with_rematch(result, ctx) if game.has_rematch(table) else result
        put_final_board(tx, FinalBoard(table.id, result, "result"))
        game.played_out(tx, table)
    return table


def _note_shown(tx: Transaction, table: Table, shown: Iterable[str]) -> None:
    laps = {
        question_id: lap
        for question_id in shown
        if question_id in table.drawn and (lap := table.drawn[question_id].lap)
    }
    if laps and not (tx.place.private and table.seats[0].forgotten):
        seen_in(table.game).put(tx.change, laps)
        seen_in(table.game).expire(tx.change, YEAR)


def without_spare_names(ctx: BoardContext) -> Table:
    """Full names were for the report, from which `/forget` can take them. A save file's it might not find."""

    def kept(number: int, seat: Seat) -> Seat:
        if not seat.user:
            return Seat()
        return Seat(seat.user, ctx.bare_name(number)) if seat.full_name else replace(seat, saved_as="")

    return replace(ctx.table, seats=tuple(starmap(kept, enumerate(ctx.table.seats))))


def close(
    tx: Transaction, table: Table, reason: str, outcome: Outcome | None = None, *, decided: bool = False
) -> None:
    """End a lobby, or a game that will not be played out. Its `outcome` may be `decided` already."""
    ctx = context_of(tx, table)
    board = cut_short(ctx, reason, outcome, decided=decided, more=game_at(tx, table).cut_short(tx, table))
    over = replace(without_spare_names(ctx), stage="over", state="", turn=None, vote=None, touched=tx.now)
    put_table(
        tx, replace(over, game_data="", drawn={}, host=table.host and replace(table.host, questions=()))
    )
    if table.stage == "lobby" or reason in UNANNOUNCED:
        put_final_board(tx, FinalBoard(table.id, board, "lobby"))
    else:
        put_final_board(tx, FinalBoard(table.id, with_rematch(board, ctx), "result"))


def bring_back(tx: Transaction, table: Table) -> None:
    """Post the board again. A bystander cannot keep doing that to the players."""
    if tx.place.private:
        turn_to_the_game(tx)
    shown = shown_in(tx.snapshot)
    onlooker = table.stage == "playing" and not mode_at(tx, table).is_player(table, tx.who.id)
    if not (onlooker and tx.services.settings.pacing) or shown.paused or shown.buried(tx.now):
        put_table(tx, table.reposted())
