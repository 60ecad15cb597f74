"""Questions whose answers are secret until homework closes.

They are secret in the packs of the homework's group, and on every pack list to which its author has added
questions. Anyone else's copy is not theirs to withhold, and a built-in pack is nobody's.
"""

import asyncio
from collections.abc import Iterable, Mapping, MutableMapping, Set
from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.transaction import Transaction
from bot.ids import NO_USER, ChatId, Place, UserId
from bot.packs.library.builtin import is_built_in
from bot.packs.library.contents import Contents
from bot.packs.library.pack_list import PackInfo
from bot.packs.library.pack_lists import PACK_LIST
from bot.questions.pack import PackRef
from bot.runtime.units import MEGABYTE
from bot.store.change import DAY, Change, Job
from bot.store.store import Store
from bot.store.values import Values
from bot.ui.phrase import Refused
from engines.questions import Question, id_from

MOST_GROUPS = 50
# A group whose homework has all closed is dropped from its author's list, but not while some is being set.
SETTING_TAKES = 60


@dataclass(frozen=True, slots=True)
class Withheld:
    """`questions` has their marks. Once homework has closed, they are withheld `only_from` those who have
    been given more time, and from groups, where they may be looking on.
    """

    questions: tuple[str, ...] = ()
    author: UserId = NO_USER
    only_from: tuple[UserId, ...] = ()


# At a group, by the homework's id.
WITHHELD = Values("withheld", Withheld())
# At an author: when they last withheld anything in each group. `/forget` must not give a secret away.
WITHHOLDS_IN = Values("withholds-in", 0)

# By a pack's version and the secrets, since finding them reads the whole pack.
_FOUND: MutableMapping[tuple[Store, str, int, int], frozenset[str]] = LRUCache(
    8 * MEGABYTE, lambda ids: 500 + 100 * len(ids)
)


def _bare(text: str) -> str:
    """Marks are stored, so this cannot follow `spelling.bare`."""
    return "".join(filter(str.isalnum, text.casefold().replace("ё", "е"))) or text


def marks_of(questions: Iterable[Question]) -> frozenset[str]:
    """Two questions share a mark if one is an edit of the other, or if their texts and any one option are the
    same but for case, spaces and punctuation. No mark tells anything of the key.
    """
    marks: set[str] = set()
    for each in questions:
        text = _bare(each.stem)
        marks.update((each.id, each.fingerprint))
        marks.update(id_from(f"{text}\n{_bare(option)}") for option in each.present().options or ("",))
    return frozenset(marks)


async def groups_of_author(store: Store, author: ChatId) -> set[ChatId]:
    """Where they may have withheld something, by today's ids."""
    return {await store.chats.resolve(ChatId(int(each))) for each in await WITHHOLDS_IN.all(store, author)}


async def secrets_on(tx: Transaction, owner: ChatId) -> frozenset[str]:
    """The marks of what is withheld on that pack list. A person has no secrets from themselves."""
    lists = [] if 0 < owner == tx.place.chat else await _withheld_on(tx.store, owner)
    here = tx.place.chat
    lists = [each for each in lists if not each.only_from or here < 0 or here in each.only_from]
    return frozenset(mark for each in lists for mark in each.questions)


async def secrets_from_others(store: Store, owner: ChatId) -> frozenset[str]:
    """From anyone at all."""
    return frozenset(mark for each in await _withheld_on(store, owner) for mark in each.questions)


async def _withheld_on(store: Store, owner: ChatId) -> list[Withheld]:
    today = await store.chats.resolve(owner) if owner < 0 else owner
    lists = [*(await WITHHELD.all(store, today)).values()] if owner < 0 else []
    for author in (owner,) if owner > 0 else (await PACK_LIST.get(store, today)).authors:
        for group in await groups_of_author(store, author) - {owner}:
            lists += [each for each in (await WITHHELD.all(store, group)).values() if each.author == author]
    return lists


async def withheld_among(
    tx: Transaction, questions: Iterable[Question], places: Mapping[str, PackRef]
) -> frozenset[str]:
    """The ids of those that must not be given away. `places` says where each was drawn from."""
    own = [each for each in questions if not is_built_in(places[each.id].pack)]
    secrets = {owner: await secrets_on(tx, owner) for owner in {places[each.id].owner for each in own}}
    return frozenset(
        each.id for each in own if (secret := secrets[places[each.id].owner]) and secret & marks_of([each])
    )


async def marked_in(tx: Transaction, pack: PackInfo, marks: frozenset[str]) -> frozenset[str]:
    """The ids of the pack's questions that have one of these."""
    if not marks or pack.built_in:
        return frozenset()
    if (found := _FOUND.get(version := (tx.store, pack.content, pack.edits, hash(marks)))) is None:
        questions = (await Contents(tx.store).whole(pack)).questions
        found = _FOUND[version] = await marked_among(questions, marks)
    return found


async def marked_among(questions: Iterable[Question], marks: Set[str]) -> frozenset[str]:
    return await asyncio.to_thread(_marked, questions, marks) if marks else frozenset()


def _marked(questions: Iterable[Question], marks: Set[str]) -> frozenset[str]:
    return frozenset(each.id for each in questions if marks & marks_of([each]))


async def withheld_in(tx: Transaction, owner: ChatId, pack: PackInfo) -> frozenset[str]:
    return frozenset() if pack.built_in else await marked_in(tx, pack, await secrets_on(tx, owner))


async def withhold(
    tx: Transaction, homework_id: str, author: UserId, marks: Set[str], only_from: Iterable[UserId] = ()
) -> None:
    """At the group. Its author's note of the group is stored first, and does no harm alone."""
    await tx.run_in(Place(author), _note_group, tx.place.chat)
    WITHHELD.put(tx.change, {homework_id: Withheld(tuple(sorted(marks)), author, tuple(only_from))})


async def _note_group(tx: Transaction, group: ChatId) -> None:
    others = await WITHHOLDS_IN.all(tx.store, tx.place.chat)
    others.pop(str(group), None)
    for name, at in list(others.items()):
        lists = await WITHHELD.all(tx.store, await tx.store.chats.resolve(ChatId(int(name))))
        if at < tx.wall - SETTING_TAKES and all(each.author != tx.place.chat for each in lists.values()):
            WITHHOLDS_IN.drop(tx.change, [name])
            del others[name]
    if len(others) >= MOST_GROUPS:
        raise Refused("homework-in-too-many-groups", limit=MOST_GROUPS)
    WITHHOLDS_IN.put(tx.change, {str(group): int(tx.wall)})


def wait_for_release(done: Change, job: Job) -> None:
    """For a job with a payload that would give a secret away. A release wakes it sooner."""
    done.schedule(job.kind, job.subject, done.now + DAY)


async def wake_those_waiting(tx: Transaction) -> None:
    """At a group. Every job looks at what is really due, so all that have a payload may be run."""
    for job in await tx.store.chats.jobs_with_payloads(tx.place.chat):
        tx.change.schedule(job.kind, job.subject)
