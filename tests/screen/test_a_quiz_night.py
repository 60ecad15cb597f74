"""Forty people in eight teams play four rounds across a restart."""

from io import BytesIO
from random import Random

import openpyxl
import pytest

from tests.harness import kinds, quiz
from tests.harness.screen import link, public, viewing
from tests.harness.wording import says, worded

ROUNDS = {"Разминка": 1, "Кино": 1, "Музыка": 1.5, "Финал": 2}
IN_A_ROUND = 2
QUESTIONS = [
    {
        "question": f"{name} {n}?",
        "options": ["верно", "мимо"],
        "answer": "верно",
        "round": name,
        "points": points,
    }
    for name, points in ROUNDS.items()
    for n in range(IN_A_ROUND)
]
NAMES = ["Знатоки", *[worded(f"quiz-team-{team}") for team in range(1, 8)]]


async def seated(group, host, people, scoring):
    await group.say(host, "/quiz")
    await quiz.adjust(group, host, "quiz-speed-on", *"➕" * 7, *scoring, "button-back")
    for number, person in enumerate(people):
        await group.choose(person, worded(f"quiz-team-{number % 8}"))
    await (await group.follow(people[0], "quiz-button-name-team", group.last)).say(people[0], NAMES[0])
    await group.choose(host, "quiz-button-host")


@pytest.mark.slow
@pytest.mark.parametrize("tables", [False, True])
async def test_the_totals_are_right_in_the_chat_on_the_screen_and_in_the_report(open_world, tables):
    world, luck = await open_world(**public()), Random(3)
    group, host, people = await kinds.classroom(world, *QUESTIONS, pupils=40)
    url = await link(group, host)
    await seated(group, host, people, ["quiz-scoring-average"] * tables)
    totals = dict.fromkeys(NAMES, 0)

    for number, question in enumerate(QUESTIONS):
        if number % IN_A_ROUND == 0:
            assert says(group.last.text, "quiz-round-name", name=question["round"])
            assert all(
                says(group.last.text, "place-and-points", name=x, points=n)
                for x, n in totals.items()
                if number
            )
            await group.choose(host, "button-next")
        answered = set()
        for count, at in enumerate(luck.sample(range(40), 40)):
            if (number, count) == (4, 5):
                await world.restart(down_for=60)
            is_right, team = luck.random() < 0.4 + at % 8 / 16, NAMES[at % 8]
            await quiz.answer(group, [people[at]], "верно" if is_right else "мимо")
            share = (team not in answered) * 1000 if tables else 1000 // 5
            totals[team] += int(is_right * share * question["points"])
            answered.add(team)
        for label in ("quiz-button-reveal", "button-next"):
            await group.choose(host, label)

    assert quiz.is_over(group)
    assert all(
        says(group.last.text, "place-and-points", name=name, points=points) for name, points in totals.items()
    )
    async with viewing(url) as viewer:
        places = (await viewer.sees(scene="podium"))["places"]
    assert {each["name"]: int("".join(each["points"].split())) for each in places} == totals
    report = (await kinds.report_of_the_quiz(group, host)).messages
    book = openpyxl.load_workbook(BytesIO([each.document for each in report if each.document][-1].content))
    assert {name: points for name, points, _ in list(book[worded("report-teams")].values)[1:]} == totals
