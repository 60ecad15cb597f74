"""What Redis stored, in order, read from its append-only files without the bot's code."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.store.change import TABLE_LIFETIME

# With no rewrite, the file keeps every write of the run.
KEEP_EVERY_WRITE = ("--auto-aof-rewrite-percentage", "0", "--aof-use-rdb-preamble", "no")
# Keys that mark in the files from when a replica was in step, and when it stopped listening.
JOINED, PROMOTED = b"chaos:joined", b"chaos:promoted"

_CHAT_KEY = re.compile(rb":chat:(-?\d+):(table:0|receipts|crowd:0|attempts)$")


class Answer(NamedTuple):
    """In a live quiz. Until it is `final`, its `draft` is made of `presses`: an update's id and a key."""

    user: int
    step: int
    draft: str
    presses: tuple
    final: bool


class Write(NamedTuple):
    """One atomic change to a chat: the update that caused it, if one did, and what it put, if anything."""

    update: int | None = None
    table: dict | None = None
    at: float = 0
    answer: Answer | None = None


@dataclass
class Ledger:
    """`attempts` are homework's, by "<homework>:<student>". `explanations` are those written into packs,
    and `keys` has the pack and the key each time that the key of a question with one right option changed.

    `saved` are the updates that were confirmed to Telegram before they were handled.
    """

    chats: dict = field(default_factory=lambda: defaultdict(list))
    attempts: dict = field(default_factory=lambda: defaultdict(list))
    explanations: list = field(default_factory=list)
    keys: list = field(default_factory=list)
    questions: dict = field(default_factory=dict)
    saved: set = field(default_factory=set)

    def writes(self, party):
        return [write for chat in party.chats for write in self.chats[chat.id]]


def read_ledgers(lineages):
    """Returns what was kept, and what failovers lost. A lineage is the folders that one node has had."""
    kept, lost = Ledger(), Ledger()
    for folders in lineages:
        for folder, heir in zip(folders, [*folders[1:], None], strict=True):
            transactions = _transactions(folder)
            if folder != folders[0]:
                _until(transactions, PROMOTED, folder)
            for transaction in _until(transactions, JOINED, heir) if heir else transactions:
                _enter(kept, transaction)
            if heir:
                _until(received := _transactions(heir), JOINED, heir)
                for transaction in _until(received, PROMOTED, heir):
                    assert transaction == next(transactions), "the replica has what the primary has not"
                    _enter(kept, transaction)
                for transaction in transactions:
                    _enter(lost, transaction)
    return kept, lost


def ledger_of(transactions):
    ledger = Ledger()
    for transaction in transactions:
        _enter(ledger, transaction)
    return ledger


def stored_json(value):
    return json.loads(value.partition(b":" if isinstance(value, bytes) else ":")[2])


def guessers_in(table):
    return stored_json(table["game_data"])["guessers"] if table.get("game_data") else []


def _until(transactions, mark, folder):
    """Takes them up to the mark, and returns those before it."""
    return list(iter(transactions.__next__, [[b"SET", mark, folder.name.encode()]]))


def _enter(ledger, transaction):
    chat, put = None, {}
    # A migration copies these hashes, in a change that holds no move.
    copied = any(b"moved-from" in command for command in transaction)
    for name, key, *rest in (command for command in transaction if len(command) > 2):
        fields = dict(zip(rest[::2], rest[1::2], strict=True)) if name == b"HSET" else {}
        if key.endswith(b":running:inbox"):
            ledger.saved.update(map(int, fields))
        elif b":pack:" in key:
            _enter_questions(ledger, key.decode().rpartition(":")[2], fields)
        if not (found := _CHAT_KEY.search(key)):
            continue
        chat, kind = int(found[1]), found[2]
        if kind == b"receipts" and name == b"LPUSH" and rest[0].lstrip(b"-").isdigit():
            put["update"] = abs(int(rest[0]))
        elif kind == b"table:0" and b"table" in fields:
            put["table"] = stored_json(fields[b"table"])
        elif kind == b"crowd:0" and not copied:
            for user in filter(bytes.isdigit, fields):
                step, (_, draft), _, _, _, presses, final = stored_json(fields[user])
                put["answer"] = Answer(int(user), step, draft, tuple(map(tuple, presses)), final)
        elif kind == b"attempts" and not copied:
            for owner, value in fields.items():
                ledger.attempts[owner.decode()].append(stored_json(value)["made"][-1])
    if put:
        ledger.chats[chat].append(Write(at=_time_of(transaction), **put))


def _enter_questions(ledger, pack, fields):
    for name in (name for name in fields if not name.startswith(b"#")):
        before = ledger.questions.get((pack, name), {})
        after = ledger.questions[pack, name] = stored_json(fields[name])
        # Written again with no change, it is still a second write of that explanation.
        if after == before or after.get("explanation") != before.get("explanation"):
            ledger.explanations.append(after.get("explanation"))
        if after.get("kind", "choice") == "choice" and after["answer"] != before.get("answer"):
            ledger.keys.append((pack, after["answer"]))


def _time_of(transaction):
    """A table that is put has its expiry set, which the file holds as a moment."""
    ends = (int(each[2]) for each in transaction if each[0] == b"PEXPIREAT" and each[1].endswith(b":table:0"))
    return next(ends, 0) / 1000 - TABLE_LIFETIME


def _transactions(folder):
    opened = None
    for command in _commands(folder):
        name = command[0] = command[0].upper()
        if name == b"MULTI":
            opened = []
        elif name == b"EXEC":
            yield opened
            opened = None
        # A lone `DEL` is a key's expiry, which a replica begins to do for itself once it is promoted.
        elif name == b"SELECT" or (name == b"DEL" and opened is None):
            continue
        elif opened is None:
            yield [command]
        else:
            opened.append(command)


def _commands(folder):
    for path in sorted(folder.glob("appendonlydir/*.incr.aof")) or [folder / "appendonly.aof"]:
        with path.open("rb") as file:
            for header in file:
                yield [file.read(int(file.readline()[1:]) + 2)[:-2] for _ in range(int(header[1:]))]
