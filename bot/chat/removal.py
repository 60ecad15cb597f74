"""A group that has removed the bot. Its last admins can fetch what it holds, until all of that is freed."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from aiogram.filters.callback_data import CallbackData

from bot.core import groups
from bot.core.groups import CHECK, GROUP, MOST_ADMINS, Group
from bot.core.parts import announce
from bot.core.services import Services
from bot.core.transaction import Answer, Transaction, run_at
from bot.delivery.posts import POSTS
from bot.ids import ChatId, Place, UserId
from bot.store.change import DAY, Change, Job
from bot.store.queue import Lease
from bot.store.values import Values
from bot.telegram.trouble import CallFailed, Trouble
from bot.ui.board import Board, Button, Reply, Style, grid, rows
from bot.ui.pages import paged
from bot.ui.phrase import Refused

FREED_AFTER_DAYS = 90
ASK_AGAIN = 10 * 60
PAGE = 8


class Belongings(NamedTuple):
    """A feature's buttons, for a private chat, to what it keeps for a group."""

    buttons: Callable[[Transaction, ChatId], Awaitable[Sequence[Button]]]


class GroupTitle(NamedTuple):
    of: Callable[[Transaction, ChatId], Awaitable[str]]


class RemovedButton(CallbackData, prefix="gr"):
    group: ChatId
    do: Literal["page", "ask", "free"]
    page: int = 0


async def look_again(tx: Transaction) -> None:
    groups.check_soon(tx.change)


async def check(services: Services, lease: Lease) -> Change:
    done = Change(lease.job.chat, services.now())
    if await services.store.chats.payload(lease.job, str) is None:
        return done
    group = await services.store.chats.resolve(lease.job.chat)
    known = await GROUP.get(services.store, group)
    try:
        listed = await services.api.admins(group)
    except CallFailed as failure:
        if failure.trouble in (Trouble.UNKNOWN, Trouble.FLOOD):
            done.schedule(CHECK, at=done.now + ASK_AGAIN)
            return done
        is_gone = failure.trouble is Trouble.PLACE_GONE
        if is_gone and (left := await _keep_or_free(services, group, known)) > 0:
            done.schedule(CHECK, at=done.now + left)
            return done
    else:
        unlisted = [user for user in known.admins if user not in listed]
        former = [user for user in unlisted if await services.api.role(group, user) in ("member", "stranger")]
        await run_at(services, Place(group), _note_admins, listed, former)
    done.drop_payload(lease.job)
    return done


async def _note_admins(tx: Transaction, listed: list[UserId], former: list[UserId]) -> None:
    stored = await GROUP.read(tx.store, tx.place.chat)
    admins = [user for user in dict.fromkeys([*listed, *stored.value.admins]) if user not in former]
    if (group := Group(tuple(admins[:MOST_ADMINS]))) != stored.value:
        stored.replace(tx.change, group)


async def _keep_or_free(services: Services, group: ChatId, known: Group) -> float:
    """Returns for how much longer it is kept."""
    now = services.now.wall()

    async def mark(tx: Transaction) -> None:
        stored = await GROUP.read(tx.store, group)
        stored.replace(tx.change, replace(stored.value, removed_at=now))

    if not known.removed_at:
        for admin in known.admins:
            await run_at(services, Place(admin), _tell, group)
        await run_at(services, Place(group), mark)
    left = (known.removed_at or now) + FREED_AFTER_DAYS * DAY - now
    if left <= 0:
        await run_at(services, Place(group), _free)
    return left


async def _tell(tx: Transaction, group: ChatId) -> None:
    if board := await _page(tx, group, 0):
        tx.change.count_once(f"removed:{group}:{tx.wall // DAY}")
        tx.change.reply(Reply(board=board, at=tx.now, unasked=True))


async def _free(tx: Transaction) -> None:
    await announce(tx, "freed")
    declared: list[Values[Any]] = [*tx.features.of(Values), POSTS]
    for values in declared:
        values.erase(tx.change)
    tx.change.drop_chat()
    tx.change.drop_payload(Job(CHECK, tx.place.chat))


def _button(label: str, group: ChatId, do: Any, page: int = 0, style: Style = "") -> Button:
    return Button(label, RemovedButton(group=group, do=do, page=page).pack(), style=style)


async def _title(tx: Transaction, group: ChatId) -> str:
    (title,) = tx.features.of(GroupTitle)
    return await title.of(tx, group) or "—"


async def _page(tx: Transaction, group: ChatId, page: int) -> Board | None:
    """None if there is nothing to fetch."""
    things = [button for part in tx.features.of(Belongings) for button in await part.buttons(tx, group)]
    if not things:
        return None
    shown, turns = paged(things, page, PAGE, lambda to: _button("", group, "page", to).data)
    removed_at = (await GROUP.get(tx.store, group)).removed_at
    days = FREED_AFTER_DAYS - int((tx.wall - (removed_at or tx.wall)) // DAY)
    free = _button(tx.texts.label("button-free-group"), group, "ask")
    return Board(
        tx.texts("group-removed", title=await _title(tx, group), days=days),
        grid(shown, 1) + rows(turns, [free]),
    )


async def press(tx: Transaction, button: RemovedButton) -> Answer:
    group, texts = await tx.store.chats.resolve(button.group), tx.texts
    may_ask = tx.place.private and group < 0 and await tx.is_admin(group, or_was=True)
    if not (may_ask and await tx.role(group) == "gone"):
        raise Refused("stale-button")
    if button.do == "ask":
        yes = _button(texts.label("button-pack-delete-for-good"), group, "free", style="danger")
        no = _button(texts.label("button-cancel"), group, "page")
        tx.show(Board(texts("group-free-ask", title=await _title(tx, group)), rows([yes], [no])))
        return None
    if button.do == "free":
        await tx.run_in(Place(group), _free)
    tx.show(await _page(tx, group, button.page) or Board(texts("group-freed")))
    return None
