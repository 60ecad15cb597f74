"""Packs' questions: the built-in ones, and those that admins have added."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.questions.builtin import builtin_packs, builtin_questions
from bot.questions.pack import Pack, Question
from bot.questions.shelf import Listing
from bot.store.change import DAY
from bot.store.client import Client
from bot.store.codec import decode, encode
from bot.store.keys import pack_key

CHUNK = 500
# A game that is being drawn, or a backup that is being taken, may still be reading a deleted pack.
LINGERS = 60 * 60


@dataclass(frozen=True)
class _Ids:
    """Question ids by level. A pack's `#order` has them all under one name."""

    ids: dict[str, list[str]]


def _index(questions: dict[str, Question]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name, question in questions.items():
        index.setdefault(question.level or "", []).append(name)
    return index


def stored_form(pack: Pack) -> dict[str, str]:
    """The fields of a pack's hash. Slow for a large pack, so not for the event loop."""
    questions = {question.id: question for question in pack.questions}
    fields = {name: encode(question) for name, question in questions.items()}
    return fields | {"#order": encode(_Ids({"": list(questions)})), "#index": encode(_Ids(_index(questions)))}


class Packs:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    async def index(self, pack: Listing) -> dict[str, list[str]]:
        """The ids of a pack's questions, by level."""
        if pack.built_in:
            return _index(builtin_questions(pack.language, pack.id))
        return await self._ids(pack, "#index")

    async def questions(self, pack: Listing, ids: Sequence[str]) -> list[Question]:
        if pack.built_in:
            return [builtin_questions(pack.language, pack.id)[name] for name in ids]
        questions: list[Question] = []
        for start in range(0, len(ids), CHUNK):
            names = ids[start : start + CHUNK]
            stored = await self._redis.execute_command("HMGET", pack_key(pack.content), *names)
            questions += [decode(Question, each) for each in stored]
        return questions

    async def whole(self, pack: Listing) -> Pack:
        if pack.built_in:
            return builtin_packs(pack.language)[pack.id]
        order = await self._ids(pack, "#order")
        return Pack(
            pack.game, pack.title, pack.language, tuple(await self.questions(pack, order.get("", [])))
        )

    async def stage(self, content: str, fields: dict[str, str]) -> None:
        """Write questions that no shelf points to yet. Unless `keep` follows, they expire."""
        key, items = pack_key(content), [part for pair in fields.items() for part in pair]
        for start in range(0, len(items), 2 * CHUNK):
            pipeline = self._redis.pipeline(transaction=False)
            pipeline.execute_command("HSET", key, *items[start : start + 2 * CHUNK])
            pipeline.execute_command("EXPIRE", key, 2 * DAY)
            await pipeline.execute()

    async def keep(self, content: str) -> bool:
        """Returns whether the questions are still there."""
        await self._redis.execute_command("PERSIST", pack_key(content))
        return bool(await self._redis.execute_command("HEXISTS", pack_key(content), "#index"))

    async def discard(self, content: str) -> None:
        await self._redis.execute_command("EXPIRE", pack_key(content), LINGERS)

    async def _ids(self, pack: Listing, field: str) -> dict[str, list[str]]:
        stored = await self._redis.execute_command("HGET", pack_key(pack.content), field)
        return decode(_Ids, stored).ids if stored else {}
