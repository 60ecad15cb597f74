"""Following a link to someone else's set: a challenge, or homework. `/forget` finds the attempts again."""

import math
from dataclasses import dataclass, replace
from typing import Any

from bot.chat.profile import own_name
from bot.classes import sign_in
from bot.classes.access import must_be_in
from bot.core.dialogues import turn_elsewhere
from bot.core.transaction import Transaction
from bot.delivery.unnaming import Unnamer
from bot.ids import EVERYONE, ChatId, Place
from bot.packs.library.pack_lists import pack_list_of
from bot.records.forgetting import own_names, unname_chat
from bot.records.stats import STATS, store_named_in
from bot.store.values import Values
from bot.study.attempts import actions, screens, store
from bot.study.attempts.model import Assignment, Attempts
from bot.study.attempts.values import ASSIGNMENTS, TURNOUT
from bot.study.attempts.writing import put_attempts
from bot.study.buttons import AttemptButton
from bot.ui.phrase import Refused

MOST_STUDENTS = 500
MOST_RIVALS = 50
MOST_JOINED = 2000


@dataclass(frozen=True, slots=True)
class Joined:
    holder: ChatId = EVERYONE


# By the assignment's id.
JOINED = Values("joined", Joined(), personal=True)


async def follow_link(tx: Transaction, chat: str, set_id: str) -> None:
    """It also leads back to an attempt that was left, and to a result."""
    await _take(tx, ChatId(int(chat)), set_id, is_ready=False)


async def press(tx: Transaction, button: AttemptButton) -> None:
    if not tx.place.private:
        raise Refused("stale-button")
    await _take(tx, button.holder, button.id, is_ready=button.do == "begin")


async def _take(tx: Transaction, holder: ChatId, set_id: str, *, is_ready: bool) -> None:
    """An attempt with a time limit begins only when its person is ready."""

    def data(do: Any) -> str:
        return AttemptButton(holder=holder, id=set_id, do=do).pack()

    holder = await tx.store.chats.resolve(holder)
    assignment = (await store.assignment_at(tx.store, holder, set_id)).value
    turn_elsewhere(tx)
    if not (before := (await store.attempts_of(tx.store, holder, set_id, tx.who.id)).value).made:
        await _admit(tx, holder, assignment)
        # Also when it is closed, so that the teacher can find a latecomer and let them in.
        terms = assignment.terms
        if (
            terms
            and not assignment.is_a_trial_for(tx.who.id)
            and await sign_in.asks_for_a_name(tx, holder, data("take"))
        ):
            return
        _must_be_able_to_begin(tx, assignment, before)
        own = Attempts(tx.who.id, await own_name(tx))
        if terms:
            if terms.minutes and not is_ready:
                minutes = min(terms.minutes, math.ceil((terms.deadline_for(tx.who.id) - tx.wall) / 60))
                tx.show(screens.before_the_clock(assignment, minutes, tx.texts, data("begin")))
                return
            own = Attempts(tx.who.id, tx.who.full_name or own.name, tx.who.username)
        # Before the name is stored, and before any question is shown.
        await tx.run_in(tx.place, _note, holder, set_id)
        await tx.run_in(Place(holder), _enter, set_id, own)
    tx.show(await actions.screen_of(tx, await store.own_attempt(tx, holder, set_id)))


def _must_be_able_to_begin(tx: Transaction, assignment: Assignment, before: Attempts) -> None:
    if not assignment.is_open(tx.wall, tx.who.id):
        raise Refused("homework-over")
    if before.user and (assignment.terms.allowed.get(tx.who.id, 0) if assignment.terms else 0) <= before.used:
        raise Refused("study-attempt-forgotten")


async def _admit(tx: Transaction, holder: ChatId, assignment: Assignment) -> None:
    """A group's questions stay in the group."""
    if assignment.terms:
        await must_be_in(tx, holder)
        return
    if not assignment.shared or tx.services.is_banned(holder):
        raise Refused("study-gone")
    places = [each.where for each in (await store.questions_of(tx.store, holder, assignment)).values()]
    for group in {each.owner for each in places if each.owner < 0}:
        if await tx.role(await tx.store.chats.resolve(group)) not in ("admin", "member"):
            raise Refused("challenge-not-a-member")
        if {each.pack for each in places} & set((await pack_list_of(tx, group)).off):
            raise Refused("challenge-pack-off")


async def _note(tx: Transaction, holder: ChatId, set_id: str) -> None:
    if await JOINED.count(tx.store, tx.place.chat) >= MOST_JOINED:
        joined = await JOINED.all(tx.store, tx.place.chat)
        gone = [each for each, where in joined.items() if not await _is_there(tx, where.holder, each)]
        if not gone and set_id not in joined:
            raise Refused("study-too-many", limit=MOST_JOINED)
        JOINED.drop(tx.change, gone)
    JOINED.put(tx.change, {set_id: Joined(holder)})
    if holder < 0:
        stats = await STATS.read(tx.store, tx.place.chat)
        store_named_in(tx, stats, stats.value, holder)


async def _is_there(tx: Transaction, holder: ChatId, set_id: str) -> bool:
    return bool((await ASSIGNMENTS.read(tx.store, await tx.store.chats.resolve(holder), set_id)).stored)


async def _enter(tx: Transaction, set_id: str, new: Attempts) -> None:
    stored = await store.assignment_at(tx.store, tx.place.chat, set_id)
    own, assignment = await store.attempts_of(tx.store, tx.place.chat, set_id, new.user), stored.value
    if own.value.made:
        return
    _must_be_able_to_begin(tx, assignment, own.value)
    if not own.value.user:
        if assignment.begun >= (most := MOST_STUDENTS if assignment.terms else MOST_RIVALS):
            raise Refused("crowd-full", limit=most)
        TURNOUT.add(tx.change, f"{set_id}:begun", 1, most=most)
    new = replace(new, arrival=assignment.begun, erased=own.value.erased)
    put_attempts(tx, stored, own, new.beginning(assignment, tx.wall))


async def forget(tx: Transaction) -> None:
    unnamer = Unnamer(await own_names(tx), tx.texts.label("player-unknown"))
    for set_id, where in (await JOINED.all(tx.store, tx.place.chat)).items():
        await tx.run_in(Place(where.holder), _leave, set_id, unnamer)


async def _leave(tx: Transaction, set_id: str, unnamer: Unnamer) -> None:
    """Their id stays: forgetting must not buy another attempt."""
    stored = await store.find(tx.store, tx.place.chat, set_id)
    own = await store.attempts_of(tx.store, tx.place.chat, set_id, tx.who.id)
    await unname_chat(tx, unnamer)
    if own.value.made and stored.value.id:
        put_attempts(tx, stored, own, Attempts(tx.who.id, erased=own.value.used))
    elif own.value.made:
        stored.expect(tx.change)
        own.replace(tx.change, None)
