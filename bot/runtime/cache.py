"""Caches that are bounded in bytes, for values whose size is up to the users."""

from collections.abc import Callable, MutableMapping
from contextlib import suppress
from threading import Lock
from typing import Any, Generic, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from bot.runtime.units import MEGABYTE

P = ParamSpec("P")
T = TypeVar("T")

# About what a character of JSON takes in memory, together with the objects that are read from it.
BYTES_A_CHARACTER = 10


def cached_within(
    megabytes: int, size_of: Callable[[Any], int]
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Remembers a function's latest results. Threads may share it."""
    return cached(LRUCache(megabytes * MEGABYTE, size_of), lock=Lock())


class DecodedTexts(Generic[T]):
    """The values that were lately read from JSON or written to it, by that text."""

    def __init__(self, megabytes: int) -> None:
        self._entries: MutableMapping[str, tuple[T, int]] = LRUCache(
            megabytes * MEGABYTE, lambda entry: entry[1]
        )

    def get(self, text: str) -> T | None:
        entry = self._entries.get(text)
        return None if entry is None else entry[0]

    def put(self, text: str, value: T) -> T:
        # One that is larger than the whole cache is not kept.
        with suppress(ValueError):
            self._entries[text] = value, len(text) * BYTES_A_CHARACTER
        return value
