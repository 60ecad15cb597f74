"""The live quiz under a crowd: the bot in its own process, on a real Redis, with pacing on."""

import asyncio
from itertools import pairwise

from tests.bench.paced_bot import paced_bot
from tests.bench.speed.machine import cpu_seconds
from tests.bench.targets import print_table
from tests.harness import kinds
from tests.harness.hall import Hall
from tests.harness.quiz import is_open
from tests.harness.room import buttons
from tests.harness.wording import says
from tests.harness.world import until


async def burst(telegram, prepare=None):
    hall, quiet, waits = Hall(telegram, 300), Hall(telegram, 1), []
    if prepare:
        await prepare(hall)
    telegram.say(quiet.people[0], quiet.chat, "/zelen")
    await hall.start()
    lasts = []
    for _ in range(3):
        await until(lambda: is_open(hall.last), patience=60)
        answering = asyncio.create_task(hall.answer(within=1))
        while not answering.done():
            waits.append((await quiet.press(quiet.people[0], quiet.last.buttons[0].data))[1])
            await asyncio.sleep(0.2)
        lasts.append(await answering)
        await hall.closes()
    telegram.say(hall.people[0], hall.chat, "/stop")
    yield "300 answer within 1 s, three times: from the first press to the last toast", max(lasts), "s", 2
    yield "A quiet chat's slowest toast meanwhile", max(waits), "s", 0.5


async def composed(telegram):
    """Three questions of four presses each, all with pictures. One is too long for a caption."""
    hall, picture = Hall(telegram, 300), {"picture": kinds.QUESTIONS["choice"]["picture"]}
    long = {"question": kinds.QUESTIONS["order"]["question"] + " Не спешите." * 78}
    answers = {"number": "1.5", "several": ["Марс", "Луна", "Венера"], "order": ["грамм", "пуд", "тонна"]}
    changes = {"several": {"answer": answers["several"]}, "order": long}
    await hall.upload(kinds.file_of(*[kinds.QUESTIONS[x] | picture | changes.get(x, {}) for x in answers]))
    await hall.start()
    lags, right, calls = [], 0, []
    for _ in answers:
        await until(lambda: buttons(hall.last, "button-done"), patience=60)
        question = hall.last
        lags.append(
            await hall.compose(
                [*kinds.labels_for(question, answers[kinds.kind_asked(question)]), "button-done"], 3
            )
        )
        await until(lambda question=question: not buttons(question, "button-done"), patience=60)
        right += says(question.text, "quiz-right-answers", right=300, answered=300)
        calls.append(len(hall.calls()))
    yield "300 make four presses each within 3 s: from the last press to the last toast", max(lags), "s", 2
    yield "Questions of three at which an answer was lost or changed", len(answers) - right, "", 0
    yield (
        "Message calls for a pictured question",
        max(after - before for before, after in pairwise(calls)),
        "",
        3,
    )


async def cost(telegram, pids, size):
    """CPU an answer, the bot's and Redis's, closing included; and the message calls a question."""
    hall = Hall(telegram, size)
    await hall.start()
    await hall.answer(within=size / 200)
    await hall.closes()
    cpu, calls = sum(map(cpu_seconds, pids)), len(hall.calls())
    for _ in range(3):
        await hall.answer(within=size / 200)
        await hall.closes()
    cpu, calls = sum(map(cpu_seconds, pids)) - cpu, len(hall.calls()) - calls
    telegram.say(hall.people[0], hall.chat, "/stop")
    await until(lambda: says(hall.last.text, "quiz-stopped"))
    await asyncio.sleep(size / 150)
    return cpu / (3 * size), calls / 3


async def measure(folder):
    async with paced_bot(folder) as (telegram, _, pids):
        async for row in burst(telegram):
            yield row
        async for row in composed(telegram):
            yield row
        costs = {size: await cost(telegram, pids, size) for size in (5, 100, 1000)}
        for size in (5, 1000):
            yield f"Message calls a question, for {size:,} people", costs[size][1], "", 3
        yield "Calls answered with 429", sum(call.status == 429 for call in telegram.calls), "", 0
        ms = [f"{costs[size][0] * 1000:.2f}" for size in (1000, 100)]
        yield (
            f"CPU an answer at 1,000 people against 100 ({ms[0]} ms, {ms[1]} ms)",
            costs[1000][0] / costs[100][0],
            "×",
            1.5,
        )


if __name__ == "__main__":
    asyncio.run(print_table("The live quiz", measure))
