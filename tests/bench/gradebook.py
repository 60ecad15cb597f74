"""A year's gradebook: the bot in its own process, on a real Redis. The homework is planted, not answered."""

import asyncio
import time
from random import Random

from redis.asyncio import Redis

from bot.classes.register import PUPILS, Pupil
from bot.questions.pack import PackRef
from bot.store.codec import encode
from bot.study.attempts.model import Assignment, Attempts, SetQuestion, Sitting, Terms
from bot.study.attempts.values import ASSIGNMENTS, ATTEMPTS, QUESTIONS
from engines.questions import Choice
from tests.bench.paced_bot import paced_bot
from tests.bench.targets import print_table
from tests.harness import school
from tests.harness.hall import Hall
from tests.harness.process import Outside
from tests.harness.wording import worded
from tests.harness.world import until

PUPILS_IN_A_CLASS, SIZE, DAY = 40, 20, 24 * 3600


async def plant(redis, group, works, pupils=PUPILS_IN_A_CLASS, size=SIZE):
    luck, users, now = Random(1), range(10_000, 10_000 + pupils), int(time.time())
    await redis.hset(PUPILS.key(group), mapping={user: encode(Pupil(f"Ученик {user}")) for user in users})
    for work in range(works):
        name, at = f"work{work}", now - (work + 1) * DAY
        terms = Terms(at, 1, True, 1, closed=True)
        await redis.hset(
            ASSIGNMENTS.key(group), name, encode(Assignment(name, "homework", name, size, at, terms=terms))
        )
        for number in range(size):
            question = Choice(
                f"{name}: {'слово ' * 15}{number}?", tuple("абвг"), "а", topic=f"Тема {work // 4}"
            )
            await redis.hset(
                QUESTIONS.key(group), f"{name}:{number}", encode(SetQuestion(question, PackRef(group, name)))
            )
        made = {
            f"{name}:{user}": Attempts(
                user, "Ученик", "", (tuple(luck.choices("AAAABCD", k=size)),), 0, (Sitting(at, at),)
            )
            for user in users
        }
        await redis.hset(ATTEMPTS.key(group), mapping={field: encode(each) for field, each in made.items()})


async def build(telegram, redis, quiet, works):
    """Returns the seconds from the press to the file, and the other chat's slowest toast meanwhile."""
    teacher = telegram.add_user("Мария")
    group, chat = telegram.add_group("7А", [], admins=[teacher]), Outside(telegram).private(teacher)
    await plant(redis, group.id, works)
    await chat.say(teacher, f"/start class_{group.id}")
    await until(lambda: chat.messages)
    began, waits = time.monotonic(), []
    await chat.choose(teacher, "button-gradebook")
    while not chat.last.document:
        waits.append((await quiet.press(quiet.people[0], quiet.last.buttons[0].data))[1])
        await asyncio.sleep(0.05)
        assert time.monotonic() - began < 60
    took = time.monotonic() - began
    assert len(school.tables_in(chat)[worded("gradebook-marks")]["Ученик 10000"]) == 2 + works
    return took, max(waits)


async def measure(folder):
    async with paced_bot(folder) as (telegram, url, _), Redis.from_url(url, protocol=2) as redis:
        quiet = Hall(telegram, 1)
        telegram.say(quiet.people[0], quiet.chat, "/zelen")
        await until(lambda: quiet.last.from_bot)
        (took, wait), (small, _) = [await build(telegram, redis, quiet, works) for works in (200, 20)]
        yield (
            f"{PUPILS_IN_A_CLASS} pupils and 200 homeworks of {SIZE} questions, from the press to the file",
            took,
            "s",
            5,
        )
        yield "A quiet chat's slowest toast meanwhile", wait, "s", 0.5
        yield "The time for each homework, against that with 20", (took / 200) / (small / 20), "×", 1.5


if __name__ == "__main__":
    asyncio.run(print_table("A gradebook", measure))
