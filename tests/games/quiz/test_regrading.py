"""A key that is corrected during a live quiz, or after it."""

import asyncio
from itertools import count

import pytest

from bot.packs.corrections import SPREAD
from bot.store.chats import Chats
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


async def correct(world, teacher, title="История", key="B"):
    await packs.open_pack(
        world.private(teacher), teacher, title, "button-questions", "1", "button-edit-answer", key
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


async def dies_while_regrading(world, teacher, key, writes):
    """The key is corrected, and a new bot gets to store so many changes. False if that was all of them."""
    claim, commit, made = world.store.queue.claim, Chats.commit_and_ask, count()

    async def all_but_regrading(job, *arguments):
        return None if job.kind == SPREAD else await claim(job, *arguments)

    async def until_it_dies(*arguments):
        if next(made) >= writes:
            raise asyncio.CancelledError
        return await commit(*arguments)

    world.store.queue.claim = all_but_regrading
    await correct(world, teacher, key=key)
    await world.stop()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Chats, "commit_and_ask", until_it_dies)
        await world.start()
        await world.settle()
    return next(made) > writes


@pytest.mark.slow
async def test_wherever_the_bot_dies_each_correction_counts_and_is_told_once(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    await until_next(group)

    for writes in count():
        key, winner, loser = ("A", anna, boris) if writes % 2 else ("B", boris, anna)
        has_died = await dies_while_regrading(world, teacher, key, writes)
        await world.restart()
        await world.wait(60)

        assert times_said(group.text, "quiz-winners-now") == writes + 1
        await group.say(anna, "/top")
        for person, wins in ((winner, 1), (loser, 0)):
            assert says(group.last.text, "top-wins", name=person.first_name, wins=wins)
            await (chat := world.private(person)).say(person, "/stats")
            assert says(chat.last.text, "stats-game", games=1, wins=wins)
            assert times_said(chat.text, "quiz-regraded") == writes + 1
        if not has_died:
            break
    assert writes > 10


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
