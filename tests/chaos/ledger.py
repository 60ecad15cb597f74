"""What Redis stored, in order, read from its append-only files without the bot's code."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

# With no rewrite, the file keeps every write of the run.
KEEP_EVERY_WRITE = ("--auto-aof-rewrite-percentage", "0")

_CHAT_KEY = re.compile(rb":chat:(-?\d+):(table:0|receipts)$")


class Write(NamedTuple):
    """One atomic change to a chat: the update that caused it, if one did, and the table, if it was put."""

    update: int | None
    table: dict | None


def read_ledger(folders):
    ledger = defaultdict(list)
    for folder in folders:
        for path in sorted(folder.glob("appendonlydir/*.incr.aof")) or [folder / "appendonly.aof"]:
            for transaction in _transactions(path):
                _enter(ledger, transaction)
    return ledger


def stored_json(value):
    return json.loads(value.partition(b":" if isinstance(value, bytes) else ":")[2])


def _enter(ledger, transaction):
    chat = update = table = None
    for name, key, *rest in (command for command in transaction if len(command) > 2):
        if not (found := _CHAT_KEY.search(key)):
            continue
        if name.upper() == b"LPUSH" and rest[0].isdigit():
            chat, update = int(found[1]), int(rest[0])
        elif name.upper() == b"HSET" and b"table" in rest[::2]:
            chat, table = int(found[1]), stored_json(rest[rest.index(b"table") + 1])
    if chat is not None:
        ledger[chat].append(Write(update, table))


def _transactions(path):
    opened = None
    for command in _commands(path):
        name = command[0].upper()
        if name == b"MULTI":
            opened = []
        elif name == b"EXEC":
            yield opened
            opened = None
        elif opened is None:
            yield [command]
        else:
            opened.append(command)


def _commands(path):
    with path.open("rb") as file:
        for header in file:
            yield [file.read(int(file.readline()[1:]) + 2)[:-2] for _ in range(int(header[1:]))]
