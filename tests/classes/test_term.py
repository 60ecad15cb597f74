"""A term of three classes. What was pressed is noted here, and every cell of the gradebooks is held to it."""

import json
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

import pytest

from tests.harness import packs, quiz, school, study
from tests.harness.wording import worded

DAY = 24 * 3600
TOPICS = ("Дроби", "Степени")
SIZE = 4
EXTEND = ("button-homework-more", "button-homework-extend")


def pack_of(title):
    name, content = packs.quiz(title, SIZE)
    document = json.loads(content)
    for number, question in enumerate(document["questions"]):
        question |= {"topic": TOPICS[number % 2], "points": 1 + (number == 0)}
    return name, json.dumps(document).encode()


@dataclass
class Work:
    """`pressed` has each pupil's options by the question's number."""

    title: str
    pressed: dict = field(default_factory=dict)
    keys: dict = field(default_factory=lambda: {number: f"верно {number}" for number in range(SIZE)})
    erased: set = field(default_factory=set)

    def percent(self, name):
        if name in self.erased or name not in self.pressed:
            return worded("gradebook-erased" if name in self.erased else "gradebook-not-done")
        points = {number: 1 + (number == 0) for number in self.keys}
        earned = sum(points[at] for at, key in self.keys.items() if self.pressed[name].get(at) == key)
        return round(100 * earned / sum(points.values()), 1)


@dataclass
class Class:
    group: object
    pupils: dict
    works: list = field(default_factory=list)


def mark_for(percent):
    return percent if isinstance(percent, str) else 2 + sum(percent >= least for least in (45, 65, 85))


def an_option(number, luck):
    return luck.choice([f"верно {number}"] * 3 + ["мимо", "тоже нет"])


async def do_homework(form, name, luck, questions=SIZE):
    pupil, pressed = form.pupils[name], form.works[-1].pressed.setdefault(name, {})
    chat = await study.take(form.group, pupil)
    for _ in range(questions):
        number = study.number_asked(chat.last)
        pressed[number] = an_option(number, luck)
        await chat.choose(pupil, quiz.letter_of(chat.last, pressed[number]))


async def play_a_quiz(form, teacher, luck):
    await packs.add(await packs.packs_of(form.group, teacher), teacher, pack_of("Блиц"))
    form.works.append(work := Work("Блиц"))
    await quiz.start(form.group, teacher, "quiz-order-shuffled")
    for number in range(SIZE):
        for name, pupil in list(form.pupils.items())[1:]:
            option = work.pressed.setdefault(name, {})[number] = an_option(number, luck)
            await quiz.answer(form.group, [pupil], option)
        await quiz.until_next(form.group)
    assert quiz.is_over(form.group)


async def a_week(world, teacher, classes, title, luck):
    """The first class is given homework, and the others copies. In each, one is absent and one walks away."""
    first, *others = classes
    await packs.add(await packs.packs_of(first.group, teacher), teacher, pack_of(title))
    await study.set_homework(first.group, teacher)
    for form in others:
        copying = ("button-homework-more", "button-homework-classes", form.group.chat.title)
        days = worded("button-days", days=3)
        await school.homework_page(first.group, teacher, *copying, days, "button-set-homework")
    for form in classes:
        form.works.append(Work(title))
        _, leaves, *rest = luck.sample(list(form.pupils), len(form.pupils))
        await do_homework(form, leaves, luck, questions=2)
        for name in rest:
            await do_homework(form, name, luck)


async def a_term(world):
    luck, teacher, classes = Random(7), world.person("Мария"), []
    for letter in "АБВ":
        pupils = {
            f"{surname} {letter}.": world.person(f"ник{n}")
            for n, surname in enumerate(("Ан", "Ёлкин", "Ли", "Ю"))
        }
        classes.append(
            Class(await school.a_class(world, teacher, list(pupils.values()), f"7{letter}"), pupils)
        )
        await school.paste_list(classes[-1].group, teacher, *pupils, "Якушев, так и не пришёл")
        for name, pupil in pupils.items():
            await school.sign_in(classes[-1].group, pupil, name)
    first, second, third = classes

    await a_week(world, teacher, classes, "Неделя 1", luck)
    await world.wait(5 * DAY)
    (ill,) = second.pupils.keys() - second.works[-1].pressed.keys()
    await school.homework_page(second.group, teacher, *EXTEND, ill, worded("button-more-days", days=1))
    await do_homework(second, ill, luck)

    await a_week(world, teacher, classes, "Неделя 2", luck)
    await world.restart(down_for=5 * DAY)
    await school.homework_page(third.group, teacher, "button-homework-more", "button-strike-out", "1")
    del third.works[-1].keys[0]
    await play_a_quiz(second, teacher, luck)

    await a_week(world, teacher, classes, "Неделя 3", luck)
    await world.wait(5 * DAY)
    chat = await packs.packs_of(first.group, teacher)
    await packs.open_pack(chat, teacher, "Неделя 3", "button-questions", "2", "button-edit-answer", "B")
    for form in classes:
        form.works[-1].keys[1] = "мимо"

    name, pupil = next(iter(first.pupils.items()))
    await world.private(pupil).say(pupil, "/forget")
    await world.private(pupil).choose(pupil, "button-forget")
    for work in first.works:
        work.erased |= {name} & work.pressed.keys()
    await world.wait(380 * DAY)
    return teacher, classes


def expected_results(form, shown):
    names = [*form.pupils, "Якушев, так и не пришёл"]

    def average(cells):
        numbers = [each for each in cells if not isinstance(each, str)]
        return pytest.approx(fmean(numbers)) if numbers else None

    cells = {name: [shown(work.percent(name)) for work in form.works] for name in names}
    rows = {
        name: [average(own), sum(isinstance(each, str) for each in own), *own] for name, own in cells.items()
    }
    return rows | {
        worded("gradebook-class-average"): [None, None, *map(average, zip(*cells.values(), strict=True))]
    }


def expected_topic(form, topic):
    grades = {
        name: [
            option == work.keys[number]
            for work in form.works
            for number, option in work.pressed.get(name, {}).items()
            if TOPICS[number % 2] == topic and number in work.keys and name not in work.erased
        ]
        for name in form.pupils
    }
    own = [round(100 * fmean(each), 1) if each else None for each in grades.values()]
    whole = [grade for each in grades.values() for grade in each]
    return [round(100 * fmean(whole), 1), len(whole), sum(x < 50 for x in own if x is not None), *own, None]


@pytest.mark.slow
async def test_every_cell_is_what_was_pressed(world):
    teacher, classes = await a_term(world)

    for form in classes:
        marks, percents, topics = (await school.gradebook(form.group, teacher)).values()

        for sheet, shown in ((marks, mark_for), (percents, lambda percent: percent)):
            assert {name: list(row.values()) for name, row in sheet.items()} == expected_results(form, shown)
            assert list(sheet)[:4] == list(form.pupils)
            assert [x.partition("\n")[2] for x in sheet["Ли " + form.group.chat.title[1] + "."]][2:] == [
                each.title for each in form.works
            ]
        assert {name: list(row.values()) for name, row in topics.items()} == {
            topic: expected_topic(form, topic) for topic in TOPICS
        }
        assert school.last_file(world.private(teacher)).name.startswith(f"{form.group.chat.title} — журнал")
