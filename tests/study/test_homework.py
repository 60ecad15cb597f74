import json
from io import BytesIO
from random import Random

import openpyxl
import pytest

from bot.store import backup
from bot.store.change import DAY
from bot.store.values import Values
from tests.harness import packs, players, quiz, study
from tests.harness.room import button
from tests.harness.store import keys_holding
from tests.harness.wording import says, times_said, worded

HOUR = 3600
# From the worlds' Friday at 21:00 in Moscow to the evening of the next day.
UNTIL_THE_DEADLINE = DAY


def workbooks(teachers_chat):
    return [each.document for each in teachers_chat.messages if each.document]


def rows_in(document):
    heading, *rows = openpyxl.load_workbook(BytesIO(document.content)).active.values
    return {row[0]: dict(zip(heading, row, strict=True)) for row in rows}


async def report(group, teacher):
    press = group.world.telegram.press(teacher, study.post_in(group), study.post_in(group).buttons[1].data)
    await group.world.settle()
    teachers_chat = group.world.private(teacher)
    await teachers_chat.say(teacher, "/start " + press.url.partition("?start=")[2])
    return teachers_chat


async def right_answers(group, teacher):
    rows = rows_in(workbooks(await report(group, teacher))[-1])
    return {
        name: row[worded("report-right")]
        for name, row in rows.items()
        if row[worded("report-right")] is not None
    }


@pytest.mark.slow
async def test_a_class_of_thirty_does_twenty_questions_across_a_restart(world):
    teacher, students, luck = world.person("Мария"), world.people(30), Random(1)
    group = world.group(students, admins=[teacher])
    await packs.add(await packs.packs_of(group, teacher), teacher, packs.quiz(count=25))
    teachers_chat = await study.set_homework(group, teacher, "20")
    chats = [await study.take(group, student) for student in students]
    pressed, orders = {student.first_name: {} for student in students}, set()

    for step in range(20):
        if step == 9:
            await world.restart(down_for=HOUR)
        # Two never get past the twelfth.
        working = chats[2:] if step >= 12 else chats
        for chat in working:
            letter, number, options = (
                luck.choice("ABCD"),
                study.number_asked(chat.last),
                study.options(chat.last),
            )
            pressed[chat.mover.first_name][number] = options[letter]
            orders.add((number, *options.values()))
            world.telegram.press(chat.mover, chat.last, button(chat.last, letter).data)
        await world.settle()
    assert says(study.post_in(group).text, "homework-finished", count=28)
    await world.wait(UNTIL_THE_DEADLINE)

    (document,) = workbooks(teachers_chat)
    rows = rows_in(document)
    for name, picks in pressed.items():
        cells = {int(head.rpartition("№ ")[2][:-1]): cell for head, cell in rows[name].items() if "№" in head}
        assert len(cells) == 20
        assert {number: cell for number, cell in cells.items() if cell != "—"} == picks
        assert rows[name][worded("report-right")] == sum(text == f"верно {n}" for n, text in picks.items())
        assert (rows[name][worded("report-status")] == worded("report-unfinished")) == (len(picks) < 20)
    assert says(teachers_chat.last.text, "report-unfinished-count", count=2)
    assert len({tuple(picks) for picks in pressed.values()}) == 30
    assert len(orders) > 200
    assert times_said(group.text, "homework-finished") == times_said(group.text, "homework-reminder") == 1


async def test_the_post_names_the_pack_and_the_deadline_in_the_chats_time_zone(lesson):
    group, teacher, _ = lesson
    await group.say(teacher, "/settings")
    await group.choose(teacher, "button-zone")
    await group.choose(teacher, "Омск")
    await group.say(teacher, "/homework")
    teachers_chat = await group.follow(teacher, "button-set-homework", group.last)

    await teachers_chat.choose(teacher, "button-adjust")
    await teachers_chat.choose(teacher, "button-other-deadline")
    await teachers_chat.say(teacher, "31.02")
    assert says(teachers_chat.last.text, "deadline-unclear")
    await teachers_chat.say(teacher, "9.03 8:30")
    await teachers_chat.choose(teacher, "button-set-homework")

    assert says(group.last.text, "homework-heading", title="История")
    assert says(group.last.text, "homework-deadline", deadline="пн, 9 марта, 08:30 (Омск)")


async def test_students_can_neither_set_homework_nor_see_its_report(world, lesson):
    group, teacher, (anna, *_) = lesson
    await study.set_homework(group, teacher)
    name = study.post_in(group).buttons[0].url.rpartition("_")[2]

    assert says(await group.press(anna, "button-report", study.post_in(group)), "report-admins-only")
    chat = world.private(anna)
    await chat.say(anna, f"/start homework_{group.chat.id}_0")
    await chat.say(anna, f"/start marks_{group.chat.id}_{name}")
    assert says(chat.text, "homework-admins-only")
    assert says(chat.last.text, "report-admins-only")
    await group.say(anna, "/homework")
    assert [each.text for each in group.last.buttons] == [worded("button-take-named", title="История")]


async def test_someone_outside_the_group_cannot_take_it(world, lesson):
    group, teacher, _ = lesson
    await study.set_homework(group, teacher)

    chat = await study.take(group, world.person("Чужой"))

    assert says(chat.last.text, "study-not-a-member")


async def test_a_second_tap_on_zadat_gives_it_once(lesson):
    group, teacher, _ = lesson
    await group.say(teacher, "/homework")
    teachers_chat = await group.follow(teacher, "button-set-homework", group.last)
    give = teachers_chat.last.buttons[-1].data

    for _ in range(2):
        await teachers_chat.press_data(teacher, give, teachers_chat.last)

    assert times_said(group.text, "homework-heading") == 1


@pytest.mark.parametrize("own", [False, True], ids=["the group's pack", "the teacher's own"])
async def test_a_pack_can_be_set_from_its_page_even_if_it_is_off(world, lesson, own):
    group, teacher, _ = lesson
    teachers_chat = world.private(teacher)
    if own:
        await teachers_chat.say(teacher, f"/start packs_{teacher.id}")
        await packs.add(teachers_chat, teacher, packs.quiz("Химия", count=3))
    await teachers_chat.say(teacher, "/packs")

    for label in (
        "Химия" if own else "История",
        "button-pack-more",
        "button-pack-off",
        "button-set-homework",
        "button-set-homework",
    ):
        await teachers_chat.choose(teacher, label)

    assert says(group.last.text, "homework-heading", title="Химия" if own else "История")


async def test_withheld_answers_are_given_away_nowhere_until_the_deadline(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    await group.say(boris, "/train")
    training = await group.follow(boris, "button-play-in-private", group.last)
    await training.choose(boris, "button-start")
    await study.set_homework(group, teacher)
    chat = await study.take(group, anna)

    toasts = {await study.answer(chat, right=bool(number % 2)) for number in range(5)}
    toasts.add(await study.answer(training, go_on=False))
    await chat.say(anna, "/stats")
    await chat.say(anna, "/practice")
    await group.say(anna, "/train")
    await group.follow(anna, "button-play-in-private", group.last)
    refusals = {await chat.choose(anna, "button-start")}
    await group.say(anna, "/quiz")
    refusals.add(await group.choose(anna, "button-start"))

    assert toasts == {worded("study-toast-taken")}
    assert refusals == {worded("questions-withheld")}
    assert says(chat.text, "practice-waiting")
    assert not {*"❌🟢🔴🟩🟨🟥💡"} & {*(chat.text + training.text)}
    await world.wait(UNTIL_THE_DEADLINE + 1)
    assert says(chat.last.text, "study-score", right=2, size=5)
    await chat.choose(anna, "button-review")
    assert says(chat.last.text, "answer-wrong")
    await chat.say(anna, "/practice")
    assert says(chat.last.text, "practice-heading", rungs=3)


async def test_a_game_that_was_begun_before_does_not_give_them_away_either(world):
    teacher, anna = world.person("Мария"), world.person()
    group = world.group([anna], admins=[teacher])
    await packs.add(await packs.packs_of(group, teacher), teacher, packs.quiz())
    await group.say(anna, "/senior")
    chat = await group.follow(anna, "button-play-in-private", group.last)
    await players.answer_right(chat)

    await study.set_homework(group, teacher)

    for label in ("A", "50/50"):
        assert says(await chat.press(anna, label), "senior-question-withheld")
    await chat.say(anna, "/stop")
    await chat.press(anna, "button-review")
    assert says(chat.last.text, "question-withheld")


async def test_the_best_of_the_allowed_attempts_counts(lesson):
    group, teacher, (anna, *_) = lesson
    await study.set_homework(
        group, teacher, worded("button-attempts", attempts=3), worded("button-withheld", withheld=0)
    )
    chat = await study.take(group, anna)

    for wrong in (4, 1, 3):
        await study.finish(chat, wrong)
        if wrong != 3:
            assert says(chat.last.text, "study-score", right=5 - wrong)
            retry = chat.last.buttons[-1].data
            await chat.choose(anna, "button-retry")

    assert says(await chat.press_data(anna, retry, chat.last), "homework-no-attempts")
    assert says(study.post_in(group).text, "homework-finished", count=1)
    assert (await right_answers(group, teacher))["Анна"] == 4


async def test_a_corrected_key_regrades_it_and_deleting_the_pack_changes_nothing(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    await study.set_homework(group, teacher)
    await study.finish(await study.take(group, anna))
    teachers_chat, (name, content) = await packs.packs_of(group, teacher), packs.quiz(count=5)
    corrected = json.loads(content)
    corrected["questions"][0]["answer"] = "мимо"

    await teachers_chat.say(teacher, document=(name, json.dumps(corrected).encode()))
    await teachers_chat.choose(teacher, "button-upload-replace")
    await teachers_chat.say(teacher, "/packs")
    for label in ("История", "button-pack-more", "button-pack-delete", "button-pack-delete-for-good"):
        await teachers_chat.choose(teacher, label)

    assert len(await study.finish(await study.take(group, boris))) == 5
    assert (await right_answers(group, teacher)).items() >= {"Анна": 4, "Борис": 4}.items()


async def test_a_deadline_can_be_moved_and_is_then_kept(world, lesson):
    group, teacher, (anna, *_) = lesson
    teachers_chat = await study.set_homework(group, teacher)
    chat = await study.take(group, anna)

    await teachers_chat.choose(teacher, "button-homework-move")
    await teachers_chat.say(teacher, "08.03.2026 21:00")
    await world.wait(UNTIL_THE_DEADLINE + HOUR)
    await study.answer(chat)
    assert "8 марта" in study.post_in(group).text
    await world.wait(DAY)

    assert len(workbooks(teachers_chat)) == 1
    first = next(each for each in chat.messages if study.is_asking(each))
    assert says(await chat.press(anna, "A", first), "homework-over")


async def test_homework_is_closed_early_and_its_hardest_questions_are_gone_over(world, lesson):
    group, teacher, students = lesson
    teachers_chat = await study.set_homework(group, teacher)
    missed = {(await study.finish(await study.take(group, each), wrong=1))[0] for each in students}
    assert says(await teachers_chat.choose(teacher, "button-homework-discuss"), "homework-discuss-later")

    await teachers_chat.choose(teacher, "button-homework-ask")
    await teachers_chat.choose(teacher, "button-homework-close")
    assert len(workbooks(teachers_chat)) == 1
    await teachers_chat.choose(teacher, "button-homework-discuss")

    assert says(group.last.text, "quiz-review-heading", number=1, count=len(missed))
    assert says(group.last.text, "quiz-review-how")
    assert any(question in group.last.text for question in missed)
    assert says(
        await group.press(teacher, "button-homework-discuss", study.post_in(group)), "homework-table-busy"
    )

    for _ in missed:
        await quiz.answer(group, students)
        for label in ("quiz-button-reveal", "button-next"):
            await teachers_chat.choose(teacher, label)
    assert quiz.is_over(group)


async def test_a_deadline_during_an_outage_is_met_once(world, lesson):
    group, teacher, (anna, *_) = lesson
    teachers_chat = await study.set_homework(group, teacher)
    await study.finish(chat := await study.take(group, anna))

    await world.restart(down_for=3 * DAY)
    await world.wait(HOUR)
    await world.restart()
    await world.wait(HOUR)

    assert len(workbooks(teachers_chat)) == times_said(chat.text, "study-score") == 1
    assert says(study.post_in(group).text, "homework-closed")
    assert not says(group.text, "homework-reminder")


async def test_it_follows_the_group_to_its_new_id(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    teachers_chat = await study.set_homework(group, teacher)
    post, chat = study.post_in(group), await study.take(group, anna)
    await study.answer(chat)

    group.chat = world.telegram.migrate(group.chat)
    await world.settle()
    await study.finish(chat)
    await study.finish(await group.follow(boris, "button-take", post))
    await world.wait(UNTIL_THE_DEADLINE + 1)

    assert says(study.post_in(group).text, "homework-finished", count=2)
    assert times_said(group.text, "homework-reminder") == 1
    (document,) = workbooks(teachers_chat)
    assert rows_in(document).keys() >= {"Анна", "Борис"}


async def test_it_comes_back_from_a_backup_with_its_deadline(world, lesson, tmp_path):
    group, teacher, (anna, *_) = lesson
    teachers_chat = await study.set_homework(group, teacher)
    await study.answer(chat := await study.take(group, anna))
    declared = world.app.services.features.of(Values)
    await world.stop()

    await backup.back_up(world.redis, tmp_path / "backup", declared)
    await backup.restore(world.redis, tmp_path / "backup", (), overwrite=True)
    await world.start()
    assert len(await study.finish(chat)) == 4
    await world.wait(UNTIL_THE_DEADLINE + 1)

    assert rows_in(workbooks(teachers_chat)[0])["Анна"][worded("report-right")] == 5


async def test_forgetting_takes_a_student_out_of_it(world, lesson):
    group, teacher, (anna, *_) = lesson
    await study.set_homework(group, teacher)
    await study.finish(chat := await study.take(group, anna))

    await chat.say(anna, "/forget")
    await chat.choose(anna, "button-forget")

    assert await keys_holding(world, "Анна") == []
    assert says(study.post_in(group).text, "homework-finished", count=0)


async def test_it_is_dropped_400_days_after_its_deadline(world, lesson):
    group, teacher, (anna, *_) = lesson
    await study.set_homework(group, teacher)
    await study.finish(await study.take(group, anna))

    await world.wait(UNTIL_THE_DEADLINE + 399 * DAY)
    assert says((await study.take(group, anna)).last.text, "study-score", right=5)
    await world.wait(DAY + 1)

    assert says((await study.take(group, anna)).last.text, "study-gone")
    assert [key.rpartition(":")[2] for key in await keys_holding(world, "Анна", "assignments")] == ["pupils"]


async def test_withheld_homework_goes_straight_on_and_gives_a_score_only_to_try_again_by(lesson):
    group, teacher, (anna, *_) = lesson
    await study.set_homework(group, teacher, worded("button-attempts", attempts=2))
    chat = await study.take(group, anna)

    await study.answer(chat, right=False, go_on=False)
    assert says(chat.last.text, "practice-heading", rung=2)
    await study.finish(chat)
    assert says(chat.last.text, "homework-score-so-far", right=4, size=5)
    assert "🔴" not in chat.last.text
    await chat.choose(anna, "button-retry")
    await study.finish(chat)

    assert not says(chat.last.text, "homework-score-so-far")


async def test_a_deleted_post_is_posted_again_once(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    await study.set_homework(group, teacher)
    chats = [await study.take(group, each) for each in (anna, boris)]
    world.telegram.delete(study.post_in(group))

    for chat in chats:
        await study.finish(chat)

    assert times_said(group.text, "homework-finished") == 1
    assert says(study.post_in(group).text, "homework-finished", count=2)


async def test_the_form_remembers_all_but_showing_the_answers(lesson):
    group, teacher, _ = lesson
    choices = (worded("button-attempts", attempts=3), worded("button-withheld", withheld=0))
    await study.set_homework(group, teacher, *choices, worded("button-days", days=7))

    await study.set_homework(group, teacher)

    post = study.post_in(group).text
    assert says(post, "homework-size", attempts=3)
    assert says(post, "homework-answers", withheld=1)
    assert "13 марта" in post


async def test_a_group_that_she_has_added_the_bot_to_can_be_set_homework_at_once(world):
    teacher = world.person("Мария")
    chat = await study.with_own_pack(world, teacher)
    await packs.open_pack(chat, teacher, "История", "button-set-homework")
    assert chat.last.buttons[0].url.endswith("startgroup=hello")
    group = world.group([teacher], admins=[teacher], with_bot=False)
    world.telegram.add_bot(group.chat)
    await world.settle()

    await packs.open_pack(chat, teacher, "История", "button-set-homework", "button-set-homework")

    assert says(group.last.text, "homework-heading", title="История")
