import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.records import memory
from bot.store.change import DAY
from tests.harness import packs, players, study
from tests.harness.wording import says, times_said


async def test_a_topic_gives_ten_questions_with_their_explanations_and_no_knockout(chat, anna):
    await chat.say(anna, "/train")
    for label in ("button-topics", "Git", "button-start"):
        await chat.choose(anna, label)
    asked = []

    while study.is_asking(chat.last):
        asked.append(study.built_in_asked(chat.last))
        assert says(await study.answer(chat, right=len(asked) > 3, go_on=False), "study-toast-right") == (
            len(asked) > 3
        )
        assert says(chat.last.text, "explanation")
        await chat.choose(anna, "button-next")

    assert len(set(asked)) == 10
    assert {each.topic for each in asked} == {"Git"}
    assert says(chat.last.text, "study-score", right=7, size=10)


@pytest.mark.parametrize(
    ("typed", "topic", "level"),
    [
        ("python", "Python", None),
        ("JAVA", "Java", None),
        ("sql сложные", "SQL и базы данных", "hard"),
        ("easy геогр", "География", "easy"),
        ("System Design", "Проектирование", None),
    ],
)
async def test_a_named_topic_starts_at_once(chat, anna, typed, topic, level):
    await chat.say(anna, f"/train {typed}")

    for _ in range(3):
        asked = study.built_in_asked(chat.last)
        assert (asked.topic, asked.level) == (topic, level or asked.level)
        await study.answer(chat)


async def test_an_unknown_topic_gets_the_menu(chat, anna):
    await chat.say(anna, "/train (кобол")

    assert says(chat.last.text, "training-not-found")
    for label in ("level-any", "button-level", "button-level", "button-topics", "Linux", "button-start"):
        await chat.choose(anna, label)
    assert study.built_in_asked(chat.last).level == "hard"


async def test_a_pack_of_any_size_can_be_played(world, anna):
    chat = await study.with_own_pack(world, anna, count=4)

    await chat.say(anna, "/train")
    await chat.choose(anna, "button-start")

    assert len(await study.finish(chat)) == 4


async def test_a_mistake_comes_back_when_it_is_due_and_more_than_once(world, anna):
    chat = await study.with_own_pack(world, anna, count=100)

    async def met(after):
        await world.wait(after)
        await chat.say(anna, "/train история")
        return await study.finish(chat)

    await chat.say(anna, "/train история")
    missed, *known = await study.finish(chat, wrong=1)

    assert not {missed, *known} & {*await met(60)}
    assert missed in await met(600)
    assert missed not in await met(600)
    assert missed in await met(DAY)


async def test_half_is_new_however_much_is_due_and_a_lucky_guess_is_asked_again(world, anna):
    chat = await study.with_own_pack(world, anna, count=20)
    await chat.say(anna, "/train история")
    first = await study.finish(chat, wrong=2)
    await world.wait(DAY)

    await chat.choose(anna, "button-again")
    again = {*await study.finish(chat)} & {*first}

    assert len(again) == 5
    assert {*first[:2]} < again


async def test_the_set_up_has_six_buttons_at_most_and_remembers_several_topics(chat, anna):
    await chat.say(anna, "/train python, sql hard")
    asked = study.built_in_asked(chat.last)
    assert (asked.topic in ("Python", "SQL и базы данных"), asked.level) == (True, "hard")

    await chat.say(anna, "/train")

    assert len(chat.last.buttons) == 6
    assert says(chat.last.text, "training-plan", count=10, level="hard", title="Программирование")
    assert says(chat.last.text, "training-on-topics", topics="Python, SQL и базы данных")
    for label in ("button-topics", "Python", "Git", "button-back"):
        await chat.choose(anna, label)
    assert says(chat.last.text, "training-on-topics", topics="Git, SQL и базы данных")


async def test_a_pack_that_is_newer_than_the_last_training_opens_first(world, chat, anna):
    await chat.say(anna, "/train git")
    await study.with_own_pack(world, anna, count=3)

    await chat.say(anna, "/train")

    assert says(chat.last.text, "training-plan", count=3, title="История")


async def test_a_result_with_mistakes_leads_to_them(world, anna):
    chat = await study.with_own_pack(world, anna, count=3)
    await chat.say(anna, "/train история")
    missed, *_ = await study.finish(chat, wrong=1)

    await chat.choose(anna, "button-practice")

    assert await study.finish(chat) == [missed]


async def test_stats_show_first_tries_week_by_week_and_draw_them(open_world):
    world = await open_world(pictures=True)
    chat = await study.with_own_pack(world, anna := world.person(), count=15)
    for wrong in (4, 0):
        await world.wait(7 * DAY)
        await chat.say(anna, "/train история")
        await study.finish(chat, wrong)

    await chat.say(anna, "/stats")
    assert chat.last.photo
    assert says(chat.last.text, "progress-caption", seen=15, known=5)

    await chat.say(anna, "/settings")
    await chat.choose(anna, "button-pictures-off")
    await chat.say(anna, "/stats")
    assert not chat.last.photo
    assert says(chat.last.text, "progress-week", percent=60, right=6, asked=10)
    assert says(chat.last.text, "progress-week", percent=100, right=5, asked=5)


async def test_a_question_is_known_only_once_it_is_answered_rightly_after_a_gap(world, anna):
    chat = await study.with_own_pack(world, anna, count=10)
    await chat.say(anna, "/train история")
    await study.finish(chat, wrong=4)
    await chat.say(anna, "/stats")
    assert says(chat.last.text, "progress-topic", bar="🟨" * 6 + "🟥" * 4, seen=10, first=6, known=0)

    for gap, known in ((600, 0), (24 * 3600, 10)):
        await world.wait(gap)
        await chat.say(anna, "/train история")
        await study.finish(chat)
        await chat.say(anna, "/stats")
        assert says(chat.last.text, "progress-topic", seen=10, size=10, first=6, known=known)


@pytest.mark.parametrize("whose", ["own", "the group's"])
async def test_a_reminder_keeps_its_hour_when_the_clocks_change(world, anna, whose):
    """In New York they go forward on the second night."""
    chat = await study.with_own_pack(world, anna, count=3)
    if whose == "own":
        await chat.say(anna, "/settings America/New_York")
    else:
        group = world.group([anna], admins=[anna])
        await group.say(anna, "/settings America/New_York")
        await study.set_homework(group, anna)
        await study.take(group, anna)
    await chat.say(anna, "/train история")
    await study.finish(chat)
    await chat.choose(anna, "button-remind")

    await world.wait(3 * 24 * 3600)

    sent = [each.date for each in chat.messages if says(each.text, "reminder")]
    assert [datetime.fromtimestamp(at, ZoneInfo("America/New_York")).hour for at in sent] == [13, 13, 13]


async def test_stop_after_the_training_menu_asks_before_it_ends_the_game(chat, anna):
    await chat.say(anna, "/senior")
    await chat.say(anna, "/train")

    for _ in range(2):
        await chat.say(anna, "/stop")
    assert (await chat.table()).live

    await chat.choose(anna, "button-stop")
    assert not (await chat.table()).live


async def test_a_second_tap_on_an_answer_changes_nothing(chat, anna):
    await chat.say(anna, "/train go")
    key, letters = study.right_letter(chat.last), {each.text: each.data for each in chat.last.buttons}
    await chat.choose(anna, key)

    toast = await chat.press_data(
        anna, next(data for text, data in letters.items() if text != key), chat.last
    )

    assert says(toast, "study-toast-right")
    await chat.choose(anna, "button-next")
    assert says(await chat.press_data(anna, letters[key], chat.last), "study-toast-right")


async def test_training_and_a_game_do_not_disturb_each_other(chat, anna):
    await chat.say(anna, "/senior")
    await players.answer_right(chat, 2)
    await chat.say(anna, "/train git")
    await study.answer(chat)
    second = chat.last.text

    await chat.say(anna, "/senior")
    assert says(chat.last.text, "senior-heading", rung=3)
    await chat.say(anna, "/train python")
    await chat.say(anna, "/train git")

    assert chat.last.text == second


async def test_practice_takes_the_mistakes_of_games_and_again_means_practice(world, chat, anna):
    await chat.say(anna, "/senior")
    missed = (await chat.state()).question
    await chat.press(anna, await players.wrong_letter(chat))

    await chat.say(anna, "/practice")
    assert study.built_in_asked(chat.last).id == missed.id
    await study.finish(chat)
    assert says(await chat.choose(anna, "button-again"), "practice-nothing")
    await world.wait(DAY)
    await chat.choose(anna, "button-again")

    assert study.built_in_asked(chat.last).id == missed.id


async def test_a_groups_pack_is_trained_by_its_link_and_lost_on_leaving(world, anna):
    teacher = world.person("Мария")
    group = world.group([anna], admins=[teacher])
    await packs.add(await packs.packs_of(group, teacher), teacher, packs.quiz(count=3))
    await group.say(anna, "/train")
    chat = await group.follow(anna, "button-play-in-private", group.last)
    await chat.choose(anna, "button-start")
    await study.finish(chat, wrong=3)

    world.telegram.leave(anna, group.chat)
    await chat.say(anna, "/practice")

    assert says(chat.last.text, "practice-nothing")


async def test_a_persons_memory_is_bounded_and_keeps_the_mistakes(world, anna, monkeypatch):
    monkeypatch.setattr(memory, "MOST_CARDS", 12)
    monkeypatch.setattr(memory, "ROOM_MADE", 2)
    chat = await study.with_own_pack(world, anna, count=30)

    for wrong in (3, 0):
        await chat.say(anna, "/train история")
        await study.finish(chat, wrong)

    cards = await memory.CARDS.all(world.store, anna.id)
    assert len(cards) <= 12
    assert sum(not card.right for card in cards.values()) == 3


@pytest.fixture
async def reminded(world, anna):
    chat = await study.with_own_pack(world, anna, count=2)
    await chat.say(anna, "/train история")
    await study.finish(chat)
    assert says(await chat.choose(anna, "button-remind"), "reminders-on")
    return chat


def reminders(chat):
    return [each for each in chat.messages if each.text.startswith("🔔")]


async def test_reminders_come_daily_and_stop_after_three_are_ignored(world, reminded):
    began = world.time

    await world.wait(10 * DAY)

    assert [round((each.date - began) / DAY, 2) for each in reminders(reminded)] == [1, 2, 3]
    assert times_said(reminded.text, "reminder-last") == 1
    assert not await world.store.queue.due(world.time + 100 * DAY)


async def test_a_reminder_says_what_is_due_and_one_press_asks_it(world, chat, anna):
    await chat.say(anna, "/train git")
    asked = await study.finish(chat, wrong=3)
    await chat.choose(anna, "button-remind")

    await world.wait(DAY + 1)

    assert says(chat.last.text, "reminder-mistakes", count=3)
    assert says(chat.last.text, "reminder-unproven", count=7)
    assert says(chat.last.text, "reminder-topics", topics="Git")
    await chat.choose(anna, "button-repeat")
    assert sorted(await study.finish(chat)) == sorted(asked)


async def test_reminders_that_have_stopped_are_offered_by_the_next_training(world, reminded, anna):
    await world.wait(5 * DAY)
    await reminded.say(anna, "/train история")
    await study.finish(reminded)

    assert says(await reminded.choose(anna, "button-remind"), "reminders-on")


async def test_training_keeps_the_reminders_coming_and_a_button_ends_them(world, reminded, anna):
    await world.wait(3 * DAY + 1)
    await reminded.choose(anna, "button-train")
    await study.finish(reminded)
    await world.wait(DAY)
    assert len(reminders(reminded)) == 4

    await reminded.choose(anna, "button-quiet")
    await world.wait(3 * DAY)

    assert len(reminders(reminded)) == 4


async def test_after_an_outage_reminders_keep_their_hour(world, reminded):
    began = world.time

    await world.restart(down_for=2.5 * DAY)
    await world.wait(DAY)

    assert [round((each.date - began) / DAY, 2) for each in reminders(reminded)] == [3]


@pytest.mark.parametrize("count", [1, 30])
async def test_any_topic_of_a_pack_can_be_named_whether_or_not_the_menu_has_it(world, anna, count):
    questions = json.loads(packs.quiz(count=count)[1])["questions"]
    topics = [{**each, "topic": f"Глава {number}"} for number, each in enumerate(questions)]
    chat = await study.with_own_pack(world, anna, questions=topics)

    await chat.say(anna, f"/train глава {count - 1}")

    assert study.number_asked(chat.last) == count - 1


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_stopping_a_training_does_not_end_the_game_above_it(chat, anna, command):
    await chat.say(anna, "/daily")
    await players.answer_right(chat, 2)
    await chat.say(anna, "/train git")
    await study.answer(chat)

    await chat.say(anna, command)

    assert says(chat.last.text, "stop-ask")
    await chat.say(anna, "/board")
    assert says(chat.last.text, "senior-heading", rung=3)
    await chat.say(anna, command)
    assert not (await chat.table()).live
