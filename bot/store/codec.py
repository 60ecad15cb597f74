"""Stored values: a format version, a colon, JSON."""

import logging
from typing import Any, TypeVar

from pydantic import TypeAdapter

from bot.recent import Recent
from bot.tables.table import Table, Unreadable

FORMAT = 1
_MARK = f"{FORMAT}:"

T = TypeVar("T")
log = logging.getLogger(__name__)


class NewerFormat(Exception):
    """A later release wrote this value, so this one must leave it as it is."""


_ADAPTERS: dict[type, TypeAdapter[Any]] = {}


def _adapter(kind: type) -> TypeAdapter[Any]:
    if kind not in _ADAPTERS:
        _ADAPTERS[kind] = TypeAdapter(kind)
    return _ADAPTERS[kind]


def encode(value: object) -> str:
    """Defaults are left out, so a field's default is part of the format and may not change."""
    return _MARK + _adapter(type(value)).dump_json(value, exclude_defaults=True).decode()


def decode(kind: type[T], stored: str) -> T:
    if not stored.startswith(_MARK):
        version = stored[:8].partition(":")[0]
        if version.isdecimal() and int(version) > FORMAT and stored.startswith(f"{version}:"):
            raise NewerFormat(f"a {kind.__name__} in format {version}")
        raise Unreadable(f"a {kind.__name__} without a format version")
    try:
        value: T = _adapter(kind).validate_json(stored[len(_MARK) :])
    except ValueError as error:
        raise Unreadable(f"a damaged {kind.__name__}") from error
    return value


def decode_if_readable(kind: type[T], stored: str | None) -> T | None:
    """For values that the bot can do without."""
    try:
        return decode(kind, stored) if stored else None
    except Unreadable as error:
        log.error("Going on without %s: %.200r", error, stored)
        return None


def decode_or(default: T, stored: str | None) -> T:
    value = decode_if_readable(type(default), stored)
    return default if value is None else value


_RECENT_TABLES = Recent[Table]()


def encode_table(table: Table) -> str:
    return _RECENT_TABLES.remember(encode(table), table)


def decode_table(stored: str) -> Table:
    return _RECENT_TABLES.get(stored) or decode(Table, stored)
