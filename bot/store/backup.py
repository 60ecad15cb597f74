"""Everything stored, out to a file and back in, between any kinds of store.

The file is JSON Lines: a header, a line for each key, and a trailer with their count and checksum.
"""

import asyncio
import errno
import json
import os
import re
import shutil
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import TypeAdapter
from redis.exceptions import ResponseError

from bot.ids import ChatId, TopicId
from bot.runtime.errors import OperatorError
from bot.runtime.tasks import wind_down
from bot.store.change import DELIVER, MOVE_TO_SUPERGROUP, Change, Job
from bot.store.chats import Chats
from bot.store.client import STORE_ERRORS, Client
from bot.store.dump import DumpedKey, read_keys, write_keys
from bot.store.keys import ALL_SHARDS, HEARTBEAT, PREFIX, RUNNING, ChatKeys
from bot.store.pictures import PICTURE
from bot.store.store import Store
from bot.store.values import Values

FORMAT = 1
BATCH = 200
# How soon a deletion that waits for a backup asks again.
LOOK_AGAIN = 10
MARK_LASTS = 10
DRAFT = ".part"
WRITTEN_AT_ONCE = 1024**2
LEFT_FREE = 100 * 1024**2

_ENTRY = TypeAdapter(DumpedKey)
_CHAT_KEY = re.compile(re.escape(PREFIX) + r"\{\d+\}:chat:(-?\d+):(.*)")
# Leases and the heartbeat describe running processes, and a restore works out anew what is due.
_PASSING = {HEARTBEAT, *(key for shard in ALL_SHARDS for key in (shard.due, shard.leased))}
_IN_PROGRESS = RUNNING + "backup"


async def _keys(redis: Client, pattern: str = "*") -> list[str]:
    return sorted({key async for key in redis.scan_iter(match=PREFIX + pattern, count=1000)})


def _is_data(key: str) -> bool:
    # A chat's pace names its last messages. Restored later, it could have newer ones taken for strays.
    return key not in _PASSING and "}:running:" not in key and not key.endswith(":pace")


async def is_in_progress(store: Store) -> bool:
    """While it is, whatever a chat's keys may have pointed to must not be deleted."""
    return bool(await store.redis.execute_command("EXISTS", _IN_PROGRESS))


@asynccontextmanager
async def one_at_a_time(store: Store) -> AsyncIterator[None]:
    """Waits for any other backup of the store, by whichever process. A killed one's mark soon expires."""
    redis = store.redis

    async def renew() -> None:
        while True:
            await asyncio.sleep(MARK_LASTS / 5)
            with suppress(*STORE_ERRORS):
                await redis.execute_command("SET", _IN_PROGRESS, 1, "EX", MARK_LASTS)

    # A store that takes no writes deletes nothing either, and is worth a backup all the more.
    with suppress(ResponseError):
        while not await redis.execute_command("SET", _IN_PROGRESS, 1, "NX", "EX", MARK_LASTS):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        await wind_down([renewing])
        with suppress(*STORE_ERRORS):
            await redis.execute_command("DEL", _IN_PROGRESS)


async def _entries(redis: Client, declared: Sequence[Values[Any]]) -> AsyncIterator[DumpedKey]:
    """Each chat is read at one instant. Then come packs, then pictures, so all they point to is there."""
    chats: dict[ChatId, set[str]] = {}
    for key in await _keys(redis, "*:chat:*"):
        if _is_data(key) and (found := _CHAT_KEY.fullmatch(key)):
            chats.setdefault(ChatId(int(found[1])), set()).add(key)
    for chat, keys in chats.items():
        for entry in await read_keys(redis, sorted(keys | _companions(chat, keys, declared))):
            yield entry
    for of_pictures in (False, True):
        for key in await _keys(redis):
            if _is_data(key) and not _CHAT_KEY.fullmatch(key) and (f"}}:{PICTURE}" in key) == of_pictures:
                for entry in await read_keys(redis, [key]):
                    yield entry


def _companions(chat: ChatId, keys: set[str], declared: Sequence[Values[Any]]) -> set[str]:
    """Keys that a move may have created since the scan."""
    own = ChatKeys(chat)
    outboxes = {key.replace(":table:", ":outbox:") for key in keys if ":table:" in key}
    return {own.about, own.payloads, own.receipts, own.replies, own.counted, *outboxes} | {
        values.key(chat) for values in declared
    }


async def back_up(redis: Client, path: Path, declared: Sequence[Values[Any]]) -> int:
    _check_replaceable(path)
    async with one_at_a_time(Store(redis)):
        return await write(redis, path, declared)


def _check_replaceable(path: Path) -> None:
    """A slip of the shell's completion must not cost `.env`, or the store's own file."""
    with suppress(OSError), path.open("rb") as file:
        if (line := file.readline(1000)) and not _format_in(line):
            raise OperatorError(f"{path} is not a backup, so it is not replaced: give another name")


async def write(redis: Client, path: Path, declared: Sequence[Values[Any]]) -> int:
    """For a caller inside `one_at_a_time`. Returns the number of keys.

    The file gets its name only once it is on the disk and has been read back whole.
    """
    draft, checksum, count = path.with_name(path.name + DRAFT), sha256(), 0
    try:
        draft.unlink(missing_ok=True)
        # It holds every pack's answers and people's names.
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:  # noqa: ASYNC230
            waiting = bytearray(_line({"igroteka": "backup", "format": FORMAT}))
            async for entry in _entries(redis, declared):
                waiting += (line := _line(entry))
                checksum.update(line.rstrip())
                count += 1
                if len(waiting) > WRITTEN_AT_ONCE:
                    await asyncio.to_thread(_append, file, path.parent, bytes(waiting))
                    waiting.clear()
            waiting += _line({"keys": count, "sha256": checksum.hexdigest()})
            await asyncio.to_thread(_append, file, path.parent, bytes(waiting))
            await asyncio.to_thread(os.fsync, file.fileno())
        await asyncio.to_thread(verify, draft)
        draft.replace(path)
    except OSError as error:
        raise OperatorError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return count


def _append(file: BinaryIO, folder: Path, content: bytes) -> None:
    check_room(folder, file.tell() + len(content), written=file.tell())
    file.write(content)
    file.flush()


def check_room(folder: Path, size: int, *, written: int = 0) -> None:
    """For a backup of that size. The store may share the disk, and needs as much to rewrite its files."""
    disk = shutil.disk_usage(folder)
    if disk.free + written < 2 * size + min(LEFT_FREE, disk.total // 10):
        raise OSError(errno.ENOSPC, "a backup would leave too little of the disk free")


def _line(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode() + b"\n"


def _read(path: Path) -> Iterator[DumpedKey]:
    """Raises at the end if the file is not whole."""
    checksum, count, number, whole = sha256(), 0, 1, False
    try:
        with path.open("rb") as file:
            _check_header(path, file.readline(1000))
            for number, line in enumerate(map(bytes.strip, file), 2):
                if not line:
                    continue
                if whole:
                    raise OperatorError(f"{path} goes on after its checksum, at line {number}")
                if line.startswith(b"{"):
                    if not (whole := json.loads(line) == {"keys": count, "sha256": checksum.hexdigest()}):
                        raise OperatorError(f"{path} is damaged: its checksum does not match")
                else:
                    checksum.update(line)
                    count += 1
                    yield _restorable(line)
    except OSError as error:
        raise OperatorError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError):
        raise OperatorError(f"{path} is damaged at line {number}") from None
    if not whole:
        raise OperatorError(f"{path} is cut short after line {number}")


def _restorable(line: bytes) -> DumpedKey:
    """Raises `ValueError` for whatever would stop a restore once it has emptied the store."""
    entry = _ENTRY.validate_json(line)
    if not (entry.key.startswith(PREFIX) and entry.writable):
        raise ValueError(entry.key)
    _due_for(entry, ())
    return entry


def _format_in(header: bytes) -> int:
    """0 unless it is a backup's."""
    with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError):
        about = json.loads(header)
        return int(about["format"]) if about["igroteka"] == "backup" else 0
    return 0


def _check_header(path: Path, line: bytes) -> None:
    if not (found := _format_in(line)):
        raise OperatorError(f"{path} is not a backup made by `igroteka backup`")
    if found > FORMAT:
        raise OperatorError(f"{path} is in backup format {found}: upgrade igroteka to restore it")


def verify(path: Path) -> None:
    for _ in _read(path):
        pass


async def restore(redis: Client, path: Path, table_jobs: Sequence[str], *, overwrite: bool) -> int:
    """Returns the number of keys. The caller must `verify` the file first."""
    present = await _keys(redis)
    if not overwrite and any(map(_is_data, present)):
        raise OperatorError("the store already holds data: add --force to replace it with the backup")
    for key in present:
        await redis.execute_command("UNLINK", key)
    entries, count, chats = _read(path), 0, Chats(redis)
    while batch := list(islice(entries, BATCH)):
        # What was to expire has as long left as it had, however old the backup is.
        await write_keys(redis, batch, since=time.time())
        for entry in batch:
            if change := _due_for(entry, table_jobs):
                await chats.commit(change)
        count += len(batch)
    return count


def _due_for(entry: DumpedKey, table_jobs: Sequence[str]) -> Change | None:
    """Every job looks at what is really due, so it is enough to ask for a look."""
    found = _CHAT_KEY.fullmatch(entry.key)
    if found is None:
        return None
    change, (kind, _, topic) = Change(ChatId(int(found[1])), 1), found[2].partition(":")
    fields = entry.items[::2]
    if kind == "table" and "table" in fields:
        change.mark_behind(TopicId(int(topic)))
        for job_kind in table_jobs:
            change.schedule(job_kind, topic)
    elif kind == "replies":
        change.schedule(DELIVER)
    elif kind == "errands":
        for job in map(Job.named, fields):
            change.schedule(job.kind, job.subject)
    elif kind == "about" and "moved" in fields:
        change.schedule(MOVE_TO_SUPERGROUP)
    return change
