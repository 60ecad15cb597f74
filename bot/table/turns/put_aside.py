"""In private, a game that makes way for another is put aside, and goes on later from where it stood."""

from collections.abc import Callable
from dataclasses import replace

from bot.core.dialogues import ELSEWHERE, turn_to_the_game
from bot.core.transaction import Transaction
from bot.ids import NO_USER
from bot.store.change import TABLE_LIFETIME
from bot.store.values import Values
from bot.table import lifecycle
from bot.table.board import screens
from bot.table.model import FinalBoard, Table
from bot.table.store import context_of, game_at, guard_live_table, put_final_board, put_table
from bot.table.turns import endings
from bot.table.turns.game import turn_game_at
from bot.ui.phrase import Refused

MOST_PUT_ASIDE = 10

PUT_ASIDE = Values("parked", Table(id="", game="", opener=NO_USER, touched=0), personal=True)

IsWanted = Callable[[Table], bool]


async def asked_first(tx: Transaction) -> bool:
    """`/stop` and `/leave` that may be meant for something else do not end a game that waits above it."""
    if not (tx.place.private and await ELSEWHERE.get(tx.store, tx.place.chat)):
        return False
    table = guard_live_table(tx)
    if table is None:
        raise Refused("nothing-to-stop")
    if _has_only_its_result_left(tx, table):
        return False
    tx.reply(screens.confirm_stop(context_of(tx, table), game_at(tx, table).title_of(table)))
    return True


def _has_only_its_result_left(tx: Transaction, table: Table) -> bool:
    return table.counted and turn_game_at(tx, table).stop_move is not None


async def _latest_first(tx: Transaction) -> list[Table]:
    return sorted((await PUT_ASIDE.all(tx.store, tx.place.chat)).values(), key=lambda table: -table.touched)


async def unfinished(tx: Transaction, wanted: IsWanted) -> Table | None:
    """The game on the table, or else one that is put aside."""
    return next(
        (each for each in (guard_live_table(tx), *await _latest_first(tx)) if each and wanted(each)), None
    )


async def resume(tx: Transaction, wanted: IsWanted) -> bool:
    """Returns whether there was such a game. Either way, no other is left on the table."""
    current, found = guard_live_table(tx), await unfinished(tx, wanted)
    if current and wanted(current):
        lifecycle.bring_back(tx, current)
        return True
    if current:
        await _put_aside(tx, current)
    if found:
        turn_to_the_game(tx)
        PUT_ASIDE.drop(tx.change, [found.id])
        put_table(tx, replace(found.reposted(), ask=found.ask + 1))
    return found is not None


async def clear_the_table(tx: Transaction) -> None:
    await resume(tx, lambda _: False)


async def _put_aside(tx: Transaction, table: Table) -> None:
    if table.stage == "lobby" or _has_only_its_result_left(tx, table):
        (lifecycle.close if table.stage == "lobby" else endings.end_early)(tx, table, "ended-stopped")
        return
    PUT_ASIDE.drop(tx.change, [each.id for each in (await _latest_first(tx))[MOST_PUT_ASIDE - 1 :]])
    PUT_ASIDE.put(tx.change, {table.id: replace(table, touched=tx.now)})
    PUT_ASIDE.expire(tx.change, TABLE_LIFETIME)
    board = screens.put_aside(context_of(tx, table), game_at(tx, table).title_of(table))
    put_final_board(tx, FinalBoard(table.id, board, "lobby"))
