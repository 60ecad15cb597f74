"""A change to one chat: guards and writes that Redis applies together, or not at all."""

from typing import NamedTuple

from pydantic_core import to_json

from bot.ids import ChatId, TopicId
from bot.store.client import milliseconds
from bot.store.codec import encode
from bot.store.keys import ChatKeys
from bot.ui.board import Reply

DAY = 24 * 60 * 60
YEAR = 365 * DAY
TABLE_LIFETIME = 30 * DAY
# More than the 100 updates that polling can have unconfirmed.
RECEIPTS = 128
QUEUE_LENGTH = 100
# The kinds of job that the store itself asks for.
DELIVER, MOVE_TO_SUPERGROUP = "deliver", "move"
DELIVERY_LEASE = 15
# Every other command and guard names one key, right after its own name.
_KEYS_NAMED = {"DEL": None, "unqueue": 2}


class Job(NamedTuple):
    """Something to do for a chat. `subject` is a topic, or the name of a payload."""

    kind: str
    chat: ChatId
    subject: str = ""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.chat}:{self.subject}"

    @staticmethod
    def named(name: str) -> "Job":
        kind, chat, subject = name.split(":", 2)
        return Job(kind, ChatId(int(chat)), subject)


class Change:
    def __init__(self, chat: ChatId, now: float) -> None:
        self.chat = chat
        self.now = now
        self.keys = ChatKeys(chat)
        self.jobs: dict[Job, float] = {}
        self._guards: dict[tuple[str, ...], None] = {}
        self._commands: list[tuple[str, ...]] = []

    def __bool__(self) -> bool:
        return bool(self._commands or self.jobs)

    def guard(self, *guard: str) -> None:
        """See `lua/commit.lua` for the kinds."""
        self._guards[guard] = None

    def write(self, *command: str | int) -> None:
        self._commands.append(tuple(map(str, command)))

    def as_script(self, *last: str) -> tuple[list[str], bytes]:
        """The script's keys and its argument. It answers with the reply to the `last` command."""
        due = self.keys.shard.due
        # A time to come is rounded up, or its job would wake a hair too early and have to wait again.
        times = {job: milliseconds(at) + (at > self.now) for job, at in self.jobs.items()}
        marks = [("ZADD", due, "LT", str(at), job.name) for job, at in times.items()]
        commands = [*self._commands, *marks, *([last] if last else [])]
        # Redis must be told every key, or in a resharding the script could fail half-way.
        keys = {key for name, *rest in (*self._guards, *commands) for key in rest[: _KEYS_NAMED.get(name, 1)]}
        return list(keys or [due]), to_json({"guards": list(self._guards), "commands": commands})

    def once(self, receipt: str) -> None:
        """Store nothing if a change with this receipt has been stored lately."""
        self._enter(self.keys.receipts, receipt)
        self.write("EXPIRE", self.keys.receipts, 2 * DAY)

    def drop_receipt(self, receipt: str) -> None:
        self.write("LREM", self.keys.receipts, 1, receipt)

    def count_once(self, game: str) -> None:
        """The same for a game's result, which may be repeated after however long a stop."""
        self._enter(self.keys.counted, game)
        self.write("EXPIRE", self.keys.counted, YEAR)

    def _enter(self, ledger: str, entry: str) -> None:
        # First, so that a repeat is not taken for a conflict.
        self._guards = {("new", ledger, entry): None, **self._guards}
        self.write("LPUSH", ledger, entry)
        self.write("LTRIM", ledger, 0, RECEIPTS - 1)

    def expect_revision(self, topic: TopicId, revision: str) -> None:
        self.guard("equal", self.keys.table(topic), "revision", revision)

    def expect_idle(self, job: Job) -> None:
        self.guard("leased", self.keys.shard.leased, job.name, "0")

    def expect_unmoved(self) -> None:
        self.guard("equal", self.keys.about, "moved", "")

    def mark_moved(self, new: ChatId) -> None:
        """From this commit on the old chat takes no writes, and readers are sent to the new one."""
        self.write("HSET", self.keys.about, "moved", new)
        self.schedule(MOVE_TO_SUPERGROUP)

    def schedule(self, kind: str, subject: str | int = "", at: float | None = None) -> None:
        """A job keeps the earliest time it is given, so every job first looks at what is really due."""
        job, at = Job(kind, self.chat, str(subject)), self.now if at is None else at
        self.jobs[job] = min(at, self.jobs.get(job, at))

    def release(self, job: Job, until: int) -> None:
        """Store nothing unless this lease on the job still holds, and end it. Safe to call twice."""
        guard = ("leased", self.keys.shard.leased, job.name, str(until))
        if guard not in self._guards:
            self.guard(*guard)
            self.write("ZREM", self.keys.shard.leased, job.name)

    def schedule_with(self, kind: str, subject: str, payload: object, at: float | None = None) -> None:
        self.put_payload(Job(kind, self.chat, subject), payload)
        self.schedule(kind, subject, at)

    def put_payload(self, job: Job, payload: object) -> None:
        self.write("HSET", self.keys.payloads, job.name, encode(payload))

    def drop_payload(self, job: Job) -> None:
        self.write("HDEL", self.keys.payloads, job.name)

    def unschedule(self, job: Job) -> None:
        for queue in (self.keys.shard.due, self.keys.shard.leased, self.keys.shard.parked):
            self.write("ZREM", queue, job.name)

    def note_topic(self, table: str, topic: TopicId, *, instead_of: str) -> None:
        if instead_of:
            self.write("DEL", self.keys.topic_of(instead_of))
        self.write("SET", self.keys.topic_of(table), topic, "EX", TABLE_LIFETIME)

    def put_table(self, topic: TopicId, stored: str, revision: str, *, live: bool) -> None:
        key, place = self.keys.table(topic), f"{self.chat}:{topic}"
        self.expect_revision(topic, revision)
        self.write("HSET", key, "revision", int(revision or 0) + 1, "table", stored)
        self.write("EXPIRE", key, TABLE_LIFETIME)
        if live:
            self.write("ZADD", self.keys.shard.live, milliseconds(self.now + TABLE_LIFETIME), place)
        else:
            self.write("ZREM", self.keys.shard.live, place)
        self.mark_behind(topic)

    def drop_table(self, topic: TopicId) -> None:
        key = self.keys.table(topic)
        self.write("HDEL", key, "table", "shown")
        # The revision stays and goes on counting: an action that read the old table must not match a new one.
        self.write("HINCRBY", key, "revision", 1)
        self.write("EXPIRE", key, DAY)
        self.write("DEL", self.keys.outbox(topic))
        self.write("ZREM", self.keys.waiting, topic)
        self.write("ZREM", self.keys.shard.live, f"{self.chat}:{topic}")

    def mark_behind(self, topic: TopicId) -> None:
        self.write("ZADD", self.keys.waiting, "NX", milliseconds(self.now), topic)
        self.schedule(DELIVER)

    def put_final_board(self, topic: TopicId, board: object) -> None:
        self._enqueue(self.keys.outbox(topic), encode(board))

    def reply(self, reply: Reply) -> None:
        """Of the edits that wait for one message, only the newest is kept."""
        if reply.replaces:
            self.write("unqueue", self.keys.replies, self.keys.newest_edit(reply.replaces))
        self.note_newest_edit(reply)
        self._enqueue(self.keys.replies, encode(reply))
        self.schedule(DELIVER)

    def note_newest_edit(self, reply: Reply) -> None:
        if reply.replaces:
            self.write("SET", self.keys.newest_edit(reply.replaces), encode(reply), "EX", 10 * 60)

    def replace_item(self, key: str, old: str, new: str) -> None:
        """In a list, if it is still there."""
        self.write("LINSERT", key, "BEFORE", old, new)
        self.write("LREM", key, 1, old)

    def _enqueue(self, key: str, stored: str) -> None:
        self.write("RPUSH", key, stored)
        self.write("LTRIM", key, -QUEUE_LENGTH, -1)
        self.write("EXPIRE", key, TABLE_LIFETIME)

    def set_aside(self, stored: str) -> None:
        """Keep a value that cannot be read, for an operator to look at."""
        self.write("RPUSH", self.keys.broken, stored)
        self.write("LTRIM", self.keys.broken, -QUEUE_LENGTH, -1)

    def drop_set_aside(self) -> None:
        self.write("DEL", self.keys.broken)

    def drop_chat(self) -> None:
        """Every `Value`, and the core's lists."""
        self.write("DEL", self.keys.about, self.keys.counted, self.keys.broken, self.keys.replies)

    # What delivery writes.

    def put_pace(self, pace: object, seconds: int) -> None:
        self.write("SET", self.keys.pace, encode(pace), "EX", seconds)

    def put_shown(self, topic: TopicId, shown: object) -> None:
        self.write("HSET", self.keys.table(topic), "shown", encode(shown))
        self.write("EXPIRE", self.keys.table(topic), TABLE_LIFETIME)

    def served(self, topic: TopicId, caught_up_to: str | None) -> None:
        """Send a topic to the back of the queue, and out of it if no write came after that revision."""
        self.write("ZADD", self.keys.waiting, "XX", milliseconds(self.now), topic)
        if caught_up_to is not None:
            self.write("if-equal", self.keys.table(topic), "revision", caught_up_to)
            self.write("ZREM", self.keys.waiting, topic)

    def final_board_done(self, topic: TopicId, stored: str) -> None:
        self.write("LREM", self.keys.outbox(topic), 1, stored)

    def reply_done(self, stored: str, replaces: str = "") -> None:
        """No copy of it is kept, since it may name people."""
        self.write("LREM", self.keys.replies, 1, stored)
        if replaces:
            self.write("delete-if", self.keys.newest_edit(replaces), stored)
