"""A *frame* is all that the page shows at one moment, in the chat's language. Its texts are plain."""

from functools import lru_cache
from typing import Any

import segno

from bot.core.services import Services
from bot.screen.links import ScreenLink
from bot.store.chats import Snapshot
from bot.table.board.context import BoardContext
from bot.table.lobby.opening import EVENING_ENDS_AFTER
from bot.table.model import Table
from bot.table.store import game_at, mode_at, shown_in, table_in
from bot.ui.texts import Texts

Frame = dict[str, Any]
# The evening's score follows a result after so many seconds.
RESULT_STAYS = 90


async def frame_of(services: Services, snapshot: Snapshot, link: ScreenLink) -> Frame:
    """Its `show` is drawn `until` that time by the bot's clock, and `between` games otherwise."""
    settings, table = services.in_force(snapshot.settings), table_in(snapshot)
    texts, is_recent = settings.texts, table and services.now() - table.touched < EVENING_ENDS_AFTER
    frame: Frame = {
        "language": texts.language,
        "offline": texts.label("screen-offline"),
        "gone": texts.label("screen-gone"),
    }
    if table is None or table.stage != "playing" or not table.state:
        frame["between"] = _between(table if is_recent else None, link, texts)
    if table is None or table.stage == "lobby" or not table.state:
        return frame
    game = game_at(services, table)
    ctx = BoardContext(texts, services.bot, snapshot.place, table, settings.turn_seconds, pictures=False)
    show = game.on_the_big_screen(game.engine.view(game.state(table), None), ctx)
    frame["show"] = {"game": game.name, "title": texts.label(game.title_of(table)), **show}
    if not table.live:
        frame["until"] = table.touched + RESULT_STAYS
    elif table.paused:
        frame["note"] = texts.label("screen-paused")
    else:
        frame |= await mode_at(services, table).on_the_big_screen(services, ctx, shown_in(snapshot))
    return frame


def _between(table: Table | None, link: ScreenLink, texts: Texts) -> Frame:
    is_gathering = table is not None and table.stage == "lobby"
    winners = table.evening if table else ()
    return {
        "scene": "between",
        "title": link.title or texts.label("screen-title"),
        "next": texts.label(f"{table.game}-title") if table and is_gathering else "",
        "hint": texts.label("screen-gathering" if is_gathering else "screen-waiting"),
        "heading": texts.label("screen-evening"),
        "places": [
            {
                "place": 1 + sum(other.wins > wins for other in winners),
                "name": name or texts.label("player-unknown"),
                "points": str(wins),
            }
            for _, name, wins in winners
        ],
        "address": f"t.me/{link.username}" if link.username else "",
        "qr": _qr_code(f"https://t.me/{link.username}") if link.username else [],
    }


@lru_cache(maxsize=256)
def _qr_code(url: str) -> list[str]:
    """Its rows, with "1" for a dark square."""
    return ["".join(map(str, row)) for row in segno.make(url, error="m", micro=False).matrix]
