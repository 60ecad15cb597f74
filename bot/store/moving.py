"""A group that becomes a supergroup gets a new id, and all that it has stored follows it."""

from collections.abc import Iterable

from bot.store.change import TABLE_LIFETIME, Change
from bot.store.client import milliseconds
from bot.store.dump import read_entries
from bot.store.keys import ChatKeys
from bot.store.store import Store


def mark_moved(change: Change, new: int) -> None:
    """From this commit on the old chat takes no writes, and readers are sent to the new one."""
    change.write("HSET", change.keys.about, "moved", new)
    change.schedule("move")


async def copy_to_new_id(store: Store, old: int, games: Iterable[str], now: float) -> None:
    """Safe to repeat. What the new chat has stored meanwhile is kept. A basic group has no topics."""
    new = await store.chats.resolve(old)
    if new == old:
        return
    source, arrival = ChatKeys(old), Change(new, now)
    target = arrival.keys
    keys = [
        source.about,
        source.table(0),
        source.outbox(0),
        source.settled,
        *source.records,
        *map(source.met, games),
    ]
    arrival.guard("equal", target.about, "moved-from", "")
    arrival.write("HSET", target.about, "moved-from", old)
    for key, kind, _, items in await read_entries(store.redis, keys):
        copy = target.prefix + key.removeprefix(source.prefix)
        if kind == "list":
            arrival.write("RPUSH", copy, *items)
            arrival.write("EXPIRE", copy, TABLE_LIFETIME)
            continue
        for name, value in zip(items[::2], items[1::2], strict=True):
            # Messages stay behind in the old chat, so the board is posted anew.
            if name not in ("moved", "shown"):
                arrival.write("HSETNX", copy, name, value)
    arrival.write("EXPIRE", target.table(0), TABLE_LIFETIME)
    if await store.redis.execute_command("ZSCORE", source.shard.live, f"{old}:0"):
        arrival.write("ZADD", target.shard.live, milliseconds(now + TABLE_LIFETIME), f"{new}:0")
    arrival.mark_behind(0)
    arrival.schedule("clock", 0)
    await store.chats.commit(arrival)

    departure = Change(old, now)
    departure.write("DEL", *keys, source.waiting, source.replies)
    departure.write("HSET", source.about, "moved", new)
    departure.write("ZREM", source.shard.live, f"{old}:0")
    await store.chats.commit(departure)
