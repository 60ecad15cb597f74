"""The year against the default limits, and what it takes of the machine."""

import asyncio
import re
import time
from collections import Counter

from redis.asyncio import Redis

from bot.core.quota import PERSON_MEGABYTES
from bot.packs.library.pack_list import quota_of
from bot.packs.library.pack_lists import PACK_LIST
from bot.packs.withheld import MOST_GROUPS
from bot.questions.pictures import MAX_PICTURE_BYTES
from bot.records.memory import CARDS, MOST_CARDS
from bot.reports.gradebook_job import MOST_WORKS
from bot.runtime.units import MEGABYTE
from bot.sandbox import Telegram, serve
from bot.store.backup_folder import BackupFolder
from bot.study.attempts.links import JOINED, MOST_JOINED
from bot.study.attempts.values import ASSIGNMENTS, QUESTIONS
from bot.study.homework.handout import MOST_KEPT
from tests.bench.school import lesson
from tests.bench.school.copies import Sample
from tests.bench.speed.machine import resident_bytes
from tests.harness import school
from tests.harness.process import Igroteka, started
from tests.harness.wording import worded
from tests.harness.world import World, until

PARTS = {
    "pictures": ":picture",
    "what pupils know": f":{CARDS.name}$",
    "packs": ":pack:",
    "homework's questions": f":{QUESTIONS.name}$",
    "attempts": ":attempts$",
}


async def against_the_limits(server, plan):
    """Yields a name, a figure, its unit and its limit. The year's last homework is played a year later."""
    async with Redis.from_url(server.url, decode_responses=True, protocol=2) as redis, World(redis) as world:
        group, teacher, pupils = await lesson.a_class(world, plan)
        first = await lesson.play(group, teacher, pupils, "Первая работа", plan.questions)
        sample = await Sample().read(
            redis, world.store, group.chat.id, teacher.id, [each.id for each in pupils]
        )
        await world.stop()
        await sample.plant(plan)
        await world.restart(down_for=365 * lesson.DAY)
        # Before the last homework, which a limit in the way would refuse.
        async for row in _stored(world, group.chat.id, teacher.id, pupils[0].id, plan):
            yield row
        last = await lesson.play(group, teacher, pupils, "Последняя работа", plan.questions)
        marks = (await school.gradebook(group, teacher))[worded("gradebook-marks")]
        rows = [list(row.values())[2:] for name, row in marks.items() if name.startswith("Александра")]
        missing = plan.pupils * plan.homeworks - sum(isinstance(x, int) for row in rows for x in row)
        yield "Marks missing from the gradebook a year after the first", missing, "", 0
        yield (
            "CPU for an answer to the last homework, against the first",
            last.an_answer / first.an_answer,
            "×",
            1.5,
        )
        yield "CPU to upload and set the last homework", last.setting, "s", 1


async def _stored(world, group, teacher, pupil, plan):
    store, own = world.store, await PACK_LIST.get(world.store, teacher)
    by_her, in_all = await store.account.used(teacher)
    size, questions = own.packs[0].bytes / MEGABYTE, plan.questions
    yield "`PACK_STORAGE_MB`", in_all / MEGABYTE, "MB", world.app.services.settings.pack_storage_mb
    yield f"A teacher of {plan.classes[0]} classes", by_her / MEGABYTE, "MB", PERSON_MEGABYTES
    for whose, packs, quota in (
        ("Her own list", len(own.packs), quota_of(teacher)),
        ("A group's list, were they there", plan.homeworks, quota_of(group)),
    ):
        yield f"{whose}: packs", packs, "", quota.packs
        yield f"{whose}: questions", packs * questions, "", quota.questions
        yield f"{whose}: size", packs * size, "MB", quota.megabytes
    yield "Groups in which she withholds answers", plan.classes[0], "", MOST_GROUPS
    yield "A group's homework", await ASSIGNMENTS.count(store, group), "", min(MOST_KEPT, MOST_WORKS)
    yield "Sets that a pupil has joined", await JOINED.count(store, pupil), "", MOST_JOINED
    yield "Questions that are remembered of a pupil", await CARDS.count(store, pupil), "", MOST_CARDS
    asked = [each.question for each in (await QUESTIONS.all(store, group)).values()]
    pictures = [len(each) for each in (await store.pictures.read(x.picture for x in asked)).values()]
    yield "A picture as it is stored, on average", sum(pictures) / len(pictures), "bytes", MAX_PICTURE_BYTES


async def in_redis(server):
    """Yields a name and its megabytes."""
    async with Redis.from_url(server.url, decode_responses=True, protocol=2) as redis:
        keys, pipeline, parts = await redis.keys("*"), redis.pipeline(transaction=False), Counter()
        for key in keys:
            pipeline.memory_usage(key, samples=0)
        for key, size in zip(keys, await pipeline.execute(), strict=True):
            parts[next((name for name, form in PARTS.items() if re.search(form, key)), "the rest")] += size
        yield (
            f"Redis's `used_memory`, with {len(keys):,} keys",
            (await redis.info())["used_memory"] / MEGABYTE,
        )
        for name, size in parts.most_common():
            yield f"of which {name}", size / MEGABYTE


async def seconds_for(folder, *command, **settings):
    began = time.monotonic()
    async with Igroteka(folder, *command, **settings) as process:
        assert await process.exit_code(patience=1800) == 0, process.output
    return time.monotonic() - began


async def start(folder, **settings):
    """Returns the seconds until the bot is running, and the megabytes of it and its children."""
    telegram = Telegram()
    async with serve(telegram) as url:
        began = time.monotonic()
        async with Igroteka(folder, BOT_TOKEN=telegram.token, TELEGRAM_API_URL=url, **settings) as bot:
            await bot.says("is running")
            took, memory = time.monotonic() - began, resident_bytes(bot.process.pid)
            bot.process.terminate()
            await bot.exit_code()
    return took, memory / MEGABYTE


async def daily_backup(folder, server):
    """Returns its seconds, and the slowest answer to someone who sends `/help` all the while."""
    telegram, backups, slowest = Telegram(flood_limits=False), BackupFolder(folder / "backups"), 0
    chat = telegram.private_chat(anna := telegram.add_user("Анна"))
    async with (
        serve(telegram) as url,
        started(folder, telegram, url, REDIS_URL=server.url, BACKUP_DIR=backups.path),
    ):
        began = time.monotonic()
        while not backups.backups():
            asked, message = time.monotonic(), telegram.say(anna, chat, "/help")
            await until(lambda message=message: chat.messages[-1] is not message)
            slowest = max(slowest, time.monotonic() - asked)
            await asyncio.sleep(0.2)
        return time.monotonic() - began, slowest
