"""The three kinds of value that a feature can keep for a chat.

A feature lists each `Value` and `Values` among its parts. They then follow a group to its new id, joined by
their type's `merged` method where both ids have one, and `/forget` erases those that are `personal`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from bot.ids import ChatId, Place
from bot.store.change import DAY, Change, Job
from bot.store.client import fields_beginning_with
from bot.store.codec import Unreadable, decode, decode_if_readable, decode_or, encode
from bot.store.keys import ChatKeys
from bot.store.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class Field(Generic[T]):
    """A value in a hash, as it was read."""

    key: str
    name: str
    stored: str
    value: T
    damaged: bool = False

    @classmethod
    async def read(cls, store: Store, key: str, name: str, default: T) -> "Field[T]":
        return cls.of(key, name, await store.redis.execute_command("HGET", key, name) or "", default)

    @classmethod
    def of(cls, key: str, name: str, stored: str, default: T) -> "Field[T]":
        try:
            return cls(key, name, stored, decode(type(default), stored) if stored else default)
        except Unreadable:
            return cls(key, name, stored, decode_or(default, stored), damaged=True)

    def expect(self, change: Change) -> None:
        """Store nothing if someone has written it meanwhile."""
        change.guard("equal", self.key, self.name, self.stored)

    def replace(self, change: Change, value: T | None) -> None:
        """Write or delete it, provided that nobody else has meanwhile."""
        self.expect(change)
        if self.damaged:
            change.set_aside(self.stored)
        if value is None:
            change.write("HDEL", self.key, self.name)
        else:
            change.write("HSET", self.key, self.name, encode(value))


async def payload_field(store: Store, job: Job, kind: type[T]) -> Field[T | None]:
    return await _optional_field(store, ChatKeys(job.chat).payloads, job.name, kind)


async def table_field(store: Store, place: Place, kind: type[T]) -> Field[T | None]:
    """Under that very id, even if the group has a new one."""
    return await _optional_field(store, ChatKeys(place.chat).table(place.topic), "table", kind)


async def _optional_field(store: Store, key: str, name: str, kind: type[T]) -> Field[T | None]:
    stored = await store.redis.execute_command("HGET", key, name) or ""
    return Field(key, name, stored, decode_if_readable(kind, stored))


@dataclass(frozen=True)
class Value(Generic[T]):
    """One value that stays."""

    name: str
    default: T
    personal: bool = False

    async def read(self, store: Store, chat: ChatId) -> Field[T]:
        return await Field.read(store, ChatKeys(chat).about, self.name, self.default)

    async def get(self, store: Store, chat: ChatId) -> T:
        return (await self.read(store, chat)).value

    def erase(self, change: Change) -> None:
        change.write("HDEL", change.keys.about, self.name)


@dataclass(frozen=True)
class Values(Generic[T]):
    """Many values of one type, by name. An `int` is stored bare, for `add`, and read with `some` or `all`."""

    name: str
    default: T
    personal: bool = False

    def key(self, chat: ChatId) -> str:
        return ChatKeys(chat).prefix + self.name

    async def read(self, store: Store, chat: ChatId, name: str) -> Field[T]:
        return await Field.read(store, self.key(chat), name, self.default)

    async def read_each(self, store: Store, chat: ChatId, names: Sequence[str]) -> list[Field[T]]:
        key = self.key(chat)
        stored = await store.redis.execute_command("HMGET", key, *names) if names else ()
        return [
            Field.of(key, name, text or "", self.default) for name, text in zip(names, stored, strict=True)
        ]

    async def all(self, store: Store, chat: ChatId) -> dict[str, T]:
        return self._decoded(await store.redis.execute_command("HGETALL", self.key(chat)))

    async def some(self, store: Store, chat: ChatId, names: Sequence[str]) -> dict[str, T]:
        """Those of them that are there."""
        stored = await store.redis.execute_command("HMGET", self.key(chat), *names) if names else ()
        return self._decoded({name: text for name, text in zip(names, stored, strict=True) if text})

    async def beginning_with(self, store: Store, chat: ChatId, start: str) -> dict[str, T]:
        """`start` may hold no wildcard."""
        return self._decoded(await fields_beginning_with(store.redis, self.key(chat), start))

    async def as_stored(self, store: Store, chat: ChatId, *names: str) -> dict[str, str]:
        """For a hash of several types: those names, with "" for one that is not there; or else all."""
        if not names:
            return dict(await store.redis.execute_command("HGETALL", self.key(chat)))
        stored = await store.redis.execute_command("HMGET", self.key(chat), *names)
        return {name: text or "" for name, text in zip(names, stored, strict=True)}

    def expect(self, change: Change, name: str, stored: str) -> None:
        change.guard("equal", self.key(change.chat), name, stored)

    async def count(self, store: Store, chat: ChatId) -> int:
        return int(await store.redis.execute_command("HLEN", self.key(chat)))

    def _decoded(self, stored: Mapping[str, str]) -> dict[str, T]:
        kind: Any = type(self.default)
        read = {
            name: int(text) if kind is int else decode_if_readable(kind, text)
            for name, text in stored.items()
        }
        return cast(dict[str, T], {name: value for name, value in read.items() if value is not None})

    def put(self, change: Change, values: Mapping[str, T]) -> None:
        for name, value in values.items():
            change.write(
                "HSET", self.key(change.chat), name, value if isinstance(value, int) else encode(value)
            )

    def add(self, change: Change, name: str, more: int, most: int | None = None) -> None:
        """To a number, provided that it stays within `most`. Many can add at once."""
        if most is not None:
            change.guard("at-most", self.key(change.chat), name, str(most - more))
        change.write("HINCRBY", self.key(change.chat), name, more)

    def drop(self, change: Change, names: Iterable[str]) -> None:
        for name in names:
            change.write("HDEL", self.key(change.chat), name)

    def expire(self, change: Change, seconds: int) -> None:
        """All of them together, counted from now."""
        change.write("EXPIRE", self.key(change.chat), seconds)

    def erase(self, change: Change) -> None:
        change.write("DEL", self.key(change.chat))


@dataclass(frozen=True)
class Temporary(Generic[T]):
    """One value that expires after so many `seconds`, such as a dialogue in progress."""

    name: str
    kind: type[T]
    seconds: int = field(default=DAY, kw_only=True)

    async def get(self, store: Store, chat: ChatId) -> T | None:
        stored = await store.redis.execute_command("GET", ChatKeys(chat).temporary(self.name))
        return decode_if_readable(self.kind, stored)

    def put(self, change: Change, value: T | None) -> None:
        key = change.keys.temporary(self.name)
        change.write(*(("DEL", key) if value is None else ("SET", key, encode(value), "EX", self.seconds)))
