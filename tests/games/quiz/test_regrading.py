"""A key that is corrected during a live quiz, or after it."""

import pytest

from tests.harness import packs, study
from tests.harness.quiz import answer, classroom, start, until_next
from tests.harness.room import button
from tests.harness.wording import says, times_said, worded


@pytest.fixture
async def lesson(world):
    """Анна gives the pack's key to its one question, and Борис, 10 s later, «мимо». Вера is wrong anyhow."""
    group, teacher, pupils = await classroom(world, count=1)
    for pupil in pupils:
        await world.private(pupil).say(pupil, "/start")
    await start(group, teacher)
    await answer(group, pupils[:1])
    await answer(group, pupils[2:], "тоже нет")
    await world.wait(10)
    await answer(group, pupils[1:2], "мимо")
    await world.wait(11)
    return group, teacher, pupils


async def correct(world, teacher, title="История"):
    await packs.open_pack(
        world.private(teacher), teacher, title, "button-questions", "1", "button-edit-answer", "B"
    )


async def test_the_report_the_records_and_practice_follow_and_people_are_told(world, lesson):
    group, teacher, (anna, boris, vera) = lesson
    await until_next(group)
    report = button(group.last, worded("button-report")).data.partition(":")[2]

    await correct(world, teacher)

    chats = [world.private(each) for each in (anna, boris, vera)]
    assert says(chats[0].last.text, "quiz-regraded", right=0, points=0, points_before=1000, win=0)
    assert says(chats[1].last.text, "quiz-regraded", right=1, points=750, points_before=0, win=2)
    assert not says(chats[2].text, "quiz-regraded")
    assert says(group.last.text, "quiz-winners-now", names="Борис")
    for chat, right in zip(chats, (0, 1, 0), strict=True):
        await chat.say(chat.mover, "/stats")
        assert says(chat.last.text, "stats-game", games=1, wins=right)
        assert says(chat.last.text, "quiz-right-answers", right=right, answered=1)
        await chat.say(chat.mover, "/practice")
        assert study.is_asking(chat.last) != right
    await group.say(anna, "/top")
    assert says(group.last.text, "top-wins", place="🥇", name="Борис", wins=1)
    assert says(group.last.text, "top-wins", name="Анна", wins=0)
    teachers_chat = world.private(teacher)
    await teachers_chat.say(teacher, f"/start report_{group.chat.id}_{report}")
    assert says(teachers_chat.last.text, "report-hard", key="мимо", right=1, answered=3)


async def test_undoing_the_correction_gives_the_win_back(world, lesson):
    group, teacher, (anna, *_) = lesson
    await until_next(group)
    await correct(world, teacher)

    await world.private(teacher).choose(teacher, "button-undo")

    assert says(world.private(anna).last.text, "quiz-regraded", points=1000, win=2)
    await group.say(anna, "/top")
    assert says(group.last.text, "top-wins", place="🥇", name="Анна", wins=1)


async def test_a_quiz_that_is_on_ends_with_the_true_winner(world, lesson):
    group, teacher, (_, boris, _) = lesson

    await correct(world, teacher)
    await world.wait(30)

    assert times_said(group.text, "quiz-regraded-in-play") == 1
    assert says(group.last.text, "place-and-points", place="🥇", name="Борис", points=750)
    assert not says(world.private(boris).text, "quiz-regraded")


async def test_nobody_is_told_while_homework_withholds_the_question(world, lesson):
    group, teacher, (anna, *_) = lesson
    await until_next(group)
    await study.set_homework(group, teacher)

    await correct(world, teacher)
    assert not says(world.private(anna).text, "quiz-regraded")

    await world.wait(24 * 3600 + 1)
    assert times_said(world.private(anna).text, "quiz-regraded") == 1


async def test_a_key_in_a_pack_of_the_bots_reaches_the_groups_that_played_it(world):
    teachers_chat, anna = world.private(operator := world.operator()), world.person()
    await teachers_chat.say(operator, document=packs.quiz("Летопись", count=1))
    for label in ("button-owner-bot", worded("button-upload-add")):
        await teachers_chat.choose(operator, label)
    group = world.group([anna])
    await start(group, anna, "button-packs", "Летопись")
    await answer(group, [anna], "мимо")
    await until_next(group)

    await correct(world, operator, "Летопись")

    assert says(group.last.text, "quiz-winners-now", names="Анна")
