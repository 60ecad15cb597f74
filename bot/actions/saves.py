"""`/save` and `/load`, which are Зелень's own commands."""

from dataclasses import dataclass, replace

from bot.actions import opening, presence
from bot.actions.desk import Act
from bot.games.zelen.saves import GAME, save_file, with_saved_game
from bot.phrase import say
from bot.screens.board import Board
from bot.tables.table import Refused
from engines.zelen import MAX_SAVE_BYTES, Saved, SaveError

TOO_BIG = say("load-too-big", limit=MAX_SAVE_BYTES // 1024)


@dataclass(frozen=True)
class LoadRequest:
    file: str
    topic: int
    user: int


async def save(act: Act) -> None:
    table = act.live_table
    if table is None or table.game != GAME.name or table.stage != "playing":
        raise Refused("save-nothing")
    if not await presence.has_authority(act, table):
        raise Refused("save-not-yours")
    act.put(replace(table, rated=False))
    act.reply(Board(act.words("save-caption")), save_file(act.stage(table)))


async def request_load(act: Act, file: str, size: int) -> None:
    if act.live_table:
        raise Refused("load-game-in-progress")
    if size > MAX_SAVE_BYTES:
        raise Refused(TOO_BIG.key, **TOO_BIG.args)
    act.change.errand("load", act.desk.new_id(), LoadRequest(file, act.place.topic, act.who.id))


async def open_saved(act: Act, saved: Saved | SaveError) -> None:
    if isinstance(saved, SaveError):
        cause = say(f"load-{saved.problem}", limit=MAX_SAVE_BYTES // 1024)
        raise Refused(
            "load-refused-at" if saved.field else "load-refused", cause=cause, field=saved.field[:80]
        )
    if not any(player.is_human for player in saved.players):
        raise Refused("load-refused-at", cause=say("load-no-people"), field="is_human")
    # A game may have begun while the file was being read.
    if act.live_table:
        raise Refused("load-game-in-progress")
    opening.put_lobby(act, with_saved_game(opening.new_table(act, GAME.name), saved))
