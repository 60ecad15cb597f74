"""`/admin`'s first page: use, storage, the last backup, and what is wrong."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import get_args

from bot.core.transaction import Transaction
from bot.operator import usage
from bot.operator.buttons import AdminButton, List
from bot.operator.usage import Figures
from bot.runtime.units import MEGABYTE
from bot.ui.board import Board, in_pairs
from bot.ui.html import Html, join, lines, paragraphs, tag
from bot.ui.texts import Texts

COLUMN = 7


async def overview(tx: Transaction) -> Board:
    services, texts = tx.services, tx.texts
    days = await usage.figures(services, usage.last_days(tx.wall))
    weeks = await usage.figures(services, usage.last_weeks(tx.wall))
    table = paragraphs(_table(texts, "admin-day", days), _table(texts, "admin-week", weeks))
    by_game = [
        join(" — ", [texts(f"{game}-title"), str(count)]) for game, count in weeks[0].games.most_common()
    ]
    parked = await tx.store.queue.parked_jobs()
    text = paragraphs(
        lines(texts("admin-heading"), tag("pre", table)),
        lines(texts("admin-games-this-week"), *by_game) if by_game else "",
        lines(await _storage(tx), await _backups(tx), texts("admin-parked", jobs=parked) if parked else ""),
    )
    here = AdminButton(do="overview")
    lists = [here.to("list", texts.label(f"button-admin-{each}"), among=each) for each in get_args(List)]
    return Board(text, in_pairs(lists))


def megabytes(size: int) -> float:
    return round(size / MEGABYTE, 1)


def _table(texts: Texts, heading: str, periods: Sequence[Figures]) -> Html:
    rows: list[Sequence[object]] = [
        [texts.label(key) for key in (heading, "admin-people", "admin-groups", "admin-games")],
        *([f"{each.period.first:%d.%m}", each.people, each.groups, each.games.total()] for each in periods),
    ]
    return lines(*[f"{first:<{COLUMN}}" + "".join(f"{x:>{COLUMN}}" for x in rest) for first, *rest in rows])


async def _storage(tx: Transaction) -> Html:
    packs, (memory, most) = await tx.store.account.total(), await tx.store.memory()
    redis = tx.texts("admin-memory", used=megabytes(memory), limit=megabytes(most))
    return lines(
        tx.texts("admin-storage", used=megabytes(packs), limit=tx.services.settings.pack_storage_mb),
        redis if memory else "",
    )


async def _backups(tx: Transaction) -> Html:
    texts, folder = tx.texts, tx.services.backups
    if folder is None:
        return texts("admin-backups-off")
    contents = await folder.contents(tx.store)
    if (newest := contents.newest(tx.wall)) is None:
        return texts("admin-no-backup")
    at = f"{datetime.fromtimestamp(newest.at, UTC):%d.%m.%Y %H:%M}"
    return lines(
        texts("admin-last-backup", at=at, size=max(megabytes(newest.size), 0.1)),
        texts("admin-backup-overdue") if contents.lacks_a_recent_one(tx.wall) else "",
    )
