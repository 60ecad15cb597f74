"""With no redis-server, whatever has been answered is in the file."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing, contextmanager
from random import Random

import pytest
from redis.exceptions import RedisError

from bot.commands.backup import back_up
from bot.sandbox import Telegram, serve
from bot.settings import Settings
from bot.store import in_process
from bot.store.client import is_outage
from bot.store.dump import read_keys
from bot.store.opening import open_redis
from tests.harness import packs
from tests.harness.process import Outside, started
from tests.harness.room import button
from tests.harness.wording import says
from tests.harness.world import until

BOTH = "redis.call('INCR', KEYS[1]); redis.call('HINCRBY', KEYS[2], 'count', 1)"


@pytest.fixture
async def settings(settings_for):
    return await settings_for("fakeredis")


async def contents(redis):
    entries = await read_keys(redis, sorted(await redis.keys()))
    return {
        key: (
            await redis.pexpiretime(key),
            dict(zip(items[::2], items[1::2], strict=True)) if kind == "hash" else items,
        )
        for key, kind, _, items in entries
    }


async def on_disk(settings):
    """The file is read before any other task can run."""
    async with await in_process.load_file(settings.data_dir) as saved:
        return await contents(saved)


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.slow
@pytest.mark.xdist_group("warm")
async def test_a_pack_outlives_a_kill_straight_after_its_toast(tmp_path, warm):
    telegram, titles = Telegram(flood_limits=False), ["Азбука", "Ботаника", "География", "Динозавры"]
    chat = Outside(telegram).private(anna := telegram.add_user("Анна"))
    async with serve(telegram) as url:
        for title in titles:
            async with started(tmp_path, telegram, url, command=warm, PATH=tmp_path) as bot:
                assert "Store: fakeredis" in bot.output
                await chat.say(anna, document=packs.quiz(title))
                await until(lambda title=title: chat.messages and title in chat.last.text)
                press = telegram.press(anna, chat.last, button(chat.last, "button-upload-add").data)
                await until(lambda press=press: press.answered.is_set() and not telegram.unconfirmed)
                bot.process.kill()
                assert says(press.text, "upload-added-toast")

        async with started(tmp_path, telegram, url, command=warm, PATH=tmp_path):
            asked = await chat.say(anna, "/packs")
            await until(lambda: chat.last.id > asked.id and chat.last.buttons)

    assert [title for title in titles if title in str(chat.last.buttons)] == titles


async def test_a_script_is_in_the_file_whole_before_its_reply(settings):
    async def count():
        await redis.eval(BOTH, 2, "text", "hash")
        answered.append(1)
        least, saved = len(answered), await on_disk(settings)
        assert int(saved["text"][1][0]) == int(saved["hash"][1]["count"]) >= least

    async def go_on_counting():
        for _ in range(5):
            await count()

    answered = []
    async with open_redis(settings) as redis:
        await asyncio.gather(*(go_on_counting() for _ in range(5)))


async def test_a_read_does_not_tell_what_is_not_yet_in_the_file(settings):
    async with open_redis(settings) as redis:
        with closing(sqlite3.connect(settings.data_dir / in_process.FILE)) as slow_disk:
            slow_disk.execute("BEGIN IMMEDIATE")
            asyncio.get_running_loop().call_later(0.1, slow_disk.rollback)
            writing = asyncio.create_task(redis.set("text", "new"))
            while await redis.get("text") is None:  # noqa: ASYNC110
                await asyncio.sleep(0)

            assert await on_disk(settings) == {"text": (-1, ["new"])}
            await writing


async def test_a_caller_that_gives_up_leaves_its_reply_to_nobody(settings):
    async with open_redis(settings) as redis:
        for turns in range(10):
            writing = asyncio.create_task(redis.incr("count"))
            for _ in range(turns):
                await asyncio.sleep(0)
            writing.cancel()
            await asyncio.wait([writing])

            assert await redis.echo("mine") == "mine"
            assert await on_disk(settings) == await contents(redis)


async def test_concurrent_writers_share_a_commit(settings, monkeypatch):
    file, commits = in_process.sqlite_file.Writer, []
    save = file.save
    async with open_redis(settings) as redis:
        monkeypatch.setattr(file, "save", lambda self, patches: commits.append(save(self, patches)))
        await asyncio.gather(*(redis.hset("hash", str(number), "x") for number in range(100)))

        assert len((await on_disk(settings))["hash"][1]) == 100
        assert 1 <= len(commits) <= 10


async def test_the_file_follows_any_mix_of_writes(settings):
    luck, later = Random(1), int(time.time()) + 1000

    def write():
        word, other = luck.choices(["a", "", "1:б,", "x|y\n", "007", "\0"], k=2)
        number, key = luck.randrange(3), luck.choice(["hash", "hash:|\n", "list", "zset", "text"])
        own = {
            "hash": [("HSET", word, other), ("HSET", word, 1, other, 2), ("HDEL", word), ("HINCRBY", "n", 1)],
            "list": [("RPUSH", word), ("LPUSH", word), ("LREM", 1, word), ("LTRIM", -2, -1)],
            "zset": [("ZADD", number, word), ("ZADD", "LT", number, word), ("ZREM", word)],
            "text": [("SET", number), ("INCR",)],
        }[key[:4]]
        name, *rest = luck.choice([*own * 3, ("DEL",), ("EXPIREAT", later), ("EXPIRE", 0), ("PERSIST",)])
        return name, key, *rest

    async with open_redis(settings) as redis:
        for _ in range(150):
            pipeline = redis.pipeline(transaction=False)
            for _ in range(luck.randint(1, 10)):
                pipeline.execute_command(*write())
            await pipeline.execute()

            assert await on_disk(settings) == await contents(redis)


async def test_an_expired_hash_does_not_come_back_with_a_new_field(settings):
    async with open_redis(settings) as redis:
        await redis.pipeline().hset("hash", "old", "1").pexpire("hash", 50).execute()
        await asyncio.sleep(0.06)
        await redis.hset("hash", "new", "2")

        assert await on_disk(settings) == {"hash": (-1, {"new": "2"})}


async def test_a_write_to_one_field_saves_no_other(settings):
    log = settings.data_dir / f"{in_process.FILE}-wal"
    async with open_redis(settings) as redis:
        await redis.hset("hash", mapping={str(number): "x" * 500 for number in range(2000)})
        before = log.stat().st_size
        await redis.pipeline().hset("hash", "7", "new").expire("hash", 1000).execute()

        assert 0 < log.stat().st_size - before < 50_000
        assert await on_disk(settings) == await contents(redis)


async def test_a_full_disk_is_an_outage_that_ends_with_it(settings, caplog):
    async with open_redis(settings) as redis:
        await redis.hset("hash", "kept", "yes")
        with full_disk():
            for command in (("HINCRBY", "hash", "count", 1), ("HGET", "hash", "count")) * 3:
                with pytest.raises(RedisError) as raised:
                    await redis.execute_command(*command)
                assert is_outage(raised.value)

        # Like one whose reply was lost, the first attempt has been carried out.
        assert await redis.hincrby("hash", "count", 10) == 11
        assert await on_disk(settings) == {"hash": (-1, {"kept": "yes", "count": "11"})}
    assert caplog.text.count("Cannot write") == 1


async def test_the_bot_confirms_nothing_while_the_disk_is_full(settings, open_world, caplog):
    async with open_redis(settings) as redis:
        world = await open_world(redis=redis, errors=True)
        chat = world.private(anna := world.person())
        await chat.say(anna, document=packs.quiz("Азбука"))
        with full_disk():
            press = world.telegram.press(anna, chat.last, button(chat.last, "button-upload-add").data)
            await until(lambda: "Waiting for Redis" in caplog.text or press.answered.is_set())
            assert world.telegram.unconfirmed == 1
            assert not says(press.text or "", "upload-added-toast")

        await world.settle()
        await world.wait(20)
        await chat.say(anna, "/packs")
        assert "Азбука" in str(chat.last.buttons)
        await world.stop()


async def test_a_store_at_rest_is_read_on_a_full_disk(settings):
    async with open_redis(settings) as redis:
        await redis.set("text", "kept")

    with full_disk():
        async with open_redis(settings, to_read=True) as redis:
            await redis.set("backup", "in progress")
            assert await redis.get("text") == "kept"


async def test_a_backup_is_made_beside_a_running_store(settings, tmp_path):
    async with open_redis(settings) as redis:
        await redis.hset("ig1:hash", "name", "Анна")
        await back_up(settings, tmp_path / "backup")

    assert '["ig1:hash", "hash", null, ["name", "Анна"]]' in (tmp_path / "backup").read_text("utf-8")


async def test_a_file_in_format_1_opens_whole_and_takes_writes(tmp_path):
    later = int(time.time() + 1000) * 1000
    entries = [
        ["text", "string", later, ["привет"]],
        ["hash", "hash", later, ["b", "1", "a", "2"]],
        ["list", "list", None, ["x", "y", "x"]],
        ["zset", "zset", None, ["job", "1800000000123"]],
        ["expired", "hash", 1000, ["old", "1"]],
    ]
    with closing(sqlite3.connect(tmp_path / in_process.FILE)) as database, database:
        database.execute("CREATE TABLE entries (key TEXT PRIMARY KEY, entry TEXT NOT NULL)")
        database.execute("PRAGMA user_version = 1")
        database.executemany("INSERT INTO entries VALUES (?, ?)", [(e[0], json.dumps(e)) for e in entries])
    settings = Settings(data_dir=tmp_path)
    expected = {
        "text": (later, ["привет"]),
        "hash": (later, {"b": "1", "a": "2"}),
        "list": (-1, ["x", "y", "x"]),
        "zset": (-1, ["job", "1800000000123"]),
    }
    assert await on_disk(settings) == expected

    async with open_redis(settings) as redis:
        assert await contents(redis) == expected
        await redis.hset("hash", "c", "3")

    assert await on_disk(settings) == expected | {"hash": (later, {"b": "1", "a": "2", "c": "3"})}
