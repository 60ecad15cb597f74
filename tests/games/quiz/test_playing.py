import pytest

from bot.games.quiz import podium
from bot.packs.library.builtin import builtin_questions
from bot.sandbox import Hang, RetryAfter
from bot.store.dump import read_keys
from bot.table.crowd import moves
from tests.harness import packs, quiz
from tests.harness.quiz import adjust, answer, classroom, is_open, points, start, tap, until_next
from tests.harness.room import button, buttons
from tests.harness.transcript import Transcript
from tests.harness.wording import says, worded
from tests.harness.world import until


@pytest.fixture
async def lesson(world):
    group, teacher, pupils = await classroom(world, count=4)
    await start(group, teacher)
    return group, teacher, pupils


async def test_a_whole_quiz_counts_in_the_records_and_fills_each_ones_practice(world, lesson):
    group, _, (anna, boris, vera) = lesson
    before = len(world.calls("send", "edit", "delete", chat=group))

    for number in range(4):
        await answer(group, [anna])
        await answer(group, [boris], "мимо" if number else "верно")
        await answer(group, [vera] * (number == 3))
        await until_next(group)

    assert quiz.is_over(group)
    assert [await points(group, each) for each in (anna, boris, vera)] == [4000, 1000, 1000]
    assert len(world.calls("send", "edit", "delete", chat=group)) - before == 2 * 4
    assert says(
        await group.choose(vera, "quiz-button-score"), "quiz-own-score", points=1000, place=2, among=3
    )
    await group.say(anna, "/top")
    assert says(group.last.text, "top-wins", name="Анна", wins=1, games=1)
    chat = world.private(boris)
    await chat.say(boris, "/stats")
    assert says(chat.last.text, "quiz-right-answers", right=1, answered=4)
    await chat.say(boris, "/practice")
    assert says(chat.last.text, "practice-heading", rungs=3)


async def test_with_no_pack_of_its_own_a_group_gets_ten_general_questions(world):
    anna = world.person()
    group = world.group([anna])

    await start(group, anna)

    assert says(group.last.text, "quiz-heading", number=1, count=10)
    assert {drawn.pack for drawn in (await group.table()).drawn.values()} == {"ru-general"}


async def test_the_first_press_is_final_and_its_toast_gives_nothing_away(world, lesson):
    group, _, (anna, boris, _) = lesson
    right, wrong = (quiz.letter_of(group.last, option) for option in ("верно", "мимо"))
    stored, calls = await group.table(), len(world.calls("send", "edit"))

    (first,), (other,) = await answer(group, [anna], "мимо"), await answer(group, [boris])
    (second,) = await answer(group, [anna])

    assert first.replace(wrong, "") == other.replace(right, "")
    assert says(second, "crowd-already-moved", move=wrong)
    assert says(await group.choose(boris, "quiz-button-score"), "quiz-no-score")
    assert len({each.data[:-1] for each in group.last.keyboard[0]}) == 1
    assert (await group.table(), len(world.calls("send", "edit"))) == (stored, calls)
    await world.wait(21)
    assert [await points(group, each) for each in (anna, boris)] == [0, 1000]


async def test_one_clock_runs_however_many_answer_and_a_late_press_is_told(world, lesson):
    group, teacher, pupils = lesson
    late = group.last.buttons[0].data
    for pupil in pupils:
        await world.wait(6)
        await answer(group, [pupil])
    assert is_open(group.last)

    await world.wait(2.1)

    assert says(group.last.text, "quiz-right-answers", right=3, answered=3)
    assert [await points(group, each) for each in pupils] == [850, 700, 550]
    assert says(await group.press_data(teacher, late, group.last), "crowd-too-late")


async def test_it_closes_early_once_the_regulars_have_answered_but_not_within_five_seconds(world, lesson):
    group, _, pupils = lesson
    await answer(group, pupils)
    await until_next(group)

    await answer(group, pupils[:2])
    await world.wait(8)
    assert is_open(group.last)
    await answer(group, pupils[2:])
    await world.wait(1)
    assert not is_open(group.last)

    await until_next(group)
    await answer(group, pupils)
    await world.wait(4.9)
    assert is_open(group.last)
    await world.wait(0.2)
    assert not is_open(group.last)


async def test_the_clock_starts_with_the_questions_delivery(world):
    group, teacher, (anna, *_) = await classroom(world)
    await group.say(teacher, "/quiz")
    world.telegram.faults.script("sendMessage", RetryAfter(30))
    await group.choose(teacher, "button-start")

    await world.wait(40)
    await answer(group, [anna])
    await world.wait(11)

    assert await points(group, anna) == 750


async def test_time_is_taken_on_arrival_and_not_after_a_wait_in_a_queue(world, lesson, monkeypatch):
    group, _, (anna, *_) = lesson
    load = world.store.chats.load

    async def two_seconds_later(*place, light=False):
        world.time += 2 * light
        return await load(*place, light=light)

    monkeypatch.setattr(world.store.chats, "load", two_seconds_later)
    await answer(group, [anna])
    await world.wait(19)

    assert await points(group, anna) == 1000


async def test_a_slow_rights_check_keeps_no_answer_waiting(world, lesson):
    group, _, (anna, boris, _) = lesson
    world.telegram.faults.script("getChatMember", Hang())
    world.telegram.say(boris, group.chat, "/stop")

    await until(tap(group, anna).answered.is_set)

    assert world.app.intake.busy


async def test_a_restart_loses_no_answer_and_costs_nobody_the_question(world, lesson):
    group, _, (anna, boris, _) = lesson
    await world.wait(4)
    confirmed = tap(group, anna)
    await world.settle()

    await world.restart(down_for=100)
    world.telegram.faults.repeat(confirmed)
    await world.wait(10)
    await answer(group, [boris])
    await world.wait(11)

    assert says(group.last.text, "quiz-right-answers", right=2, answered=2)
    assert [await points(group, each) for each in (anna, boris)] == [900, 750]


async def test_a_pause_hides_the_question_and_stops_its_clock(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    await world.wait(4)
    await answer(group, [anna])
    data = group.last.buttons[0].data
    assert says(await group.choose(anna, "quiz-button-pause"), "not-in-charge")

    await group.choose(teacher, "quiz-button-pause")
    await world.wait(300)
    assert "История" not in group.last.text
    assert says(await group.press_data(boris, data, group.last), "paused")
    await group.choose(teacher, "button-go-on")
    await world.wait(6)
    await answer(group, [anna, boris])
    await world.wait(10.1)

    assert [await points(group, each) for each in (anna, boris)] == [900, 750]


async def test_a_quiz_that_paused_itself_is_anyones_to_stop_only_after_ten_minutes(world, lesson):
    group, _, (anna, *_) = lesson
    await world.wait(300)
    assert says(group.last.text, "quiz-heading", number=2)
    paused = group.last
    assert says(paused.text, "quiz-deserted")

    await group.say(anna, "/stop")
    assert says(group.last.text, "not-in-charge")
    assert says(await group.press(anna, "quiz-button-stop", paused), "not-in-charge")

    await world.wait(600)
    await group.press(anna, "quiz-button-stop", paused)
    assert says(group.last.text, "quiz-stopped", played=2)


async def test_the_openers_pause_is_no_abandonment_and_ends_with_a_report_after_a_day(world, lesson):
    group, teacher, (anna, *_) = lesson
    await answer(group, [anna])
    await group.choose(teacher, "quiz-button-pause")
    await world.wait(3600)

    for command in ("/stop", "/zelen"):
        await group.say(anna, command)
    assert (await group.table()).paused
    assert not says(group.text, "replace-offer-playing")

    await world.wait(23 * 3600 + 1)
    assert says(group.last.text, "quiz-stopped", played=1)
    assert worded("button-report") in group.labels


async def test_a_press_that_came_too_late_makes_the_next_question_wait(world):
    group, teacher, (*quick, slow) = await classroom(world, pupils=4)
    await start(group, teacher, "quiz-seconds-60")
    await answer(group, quick)
    await until_next(group)
    second = group.last
    data = button(second, "A").data
    await answer(group, quick)
    await world.wait(8)
    assert says(await group.press_data(slow, data, second), "crowd-too-late")

    await until_next(group)
    await answer(group, quick)
    await world.wait(8)
    assert says((await answer(group, [slow]))[0], "crowd-moved")
    await world.wait(1)
    assert not is_open(group.last)


async def test_a_stopped_quiz_crowns_nobody(open_world, monkeypatch):
    group, teacher, pupils = await quiz.classroom(await open_world(pictures=True))
    await quiz.start(group, teacher)
    crowns = []
    monkeypatch.setattr(podium.emblems, "golden_crown", lambda *drawn: crowns.append(drawn))
    await answer(group, pupils)

    await group.say(teacher, "/stop")

    assert (bool(group.last.photo), crowns) == (True, [])


async def test_a_stopped_quiz_gives_nobody_a_win_for_the_evening(world, lesson):
    group, teacher, (anna, *_) = lesson
    await answer(group, [anna])
    await group.say(teacher, "/stop")

    await group.press(teacher, "button-again")

    assert not says(group.last.text, "lobby-evening")


async def test_a_question_is_struck_out_afterwards_and_stopping_shows_the_standings(world, lesson):
    group, teacher, (anna, boris, _) = lesson
    first = group.last
    await answer(group, [anna])
    await answer(group, [boris], "мимо")
    await until_next(group)
    await answer(group, [boris])

    await group.press(teacher, "quiz-button-strike", first)
    await group.say(teacher, "/stop")

    assert says(first.text, "quiz-struck")
    assert says(group.last.text, "place-and-points", name="Борис", points=1000)
    assert says(await group.choose(anna, "quiz-button-score"), "quiz-own-score", points=0, place=2)
    chat = world.private(boris)
    await chat.say(boris, "/practice")
    await chat.say(boris, "/stats")
    assert says(chat.text, "practice-nothing")
    assert not says(chat.text, "stats-game")


async def test_a_flag_reaches_the_packs_admin(world, lesson):
    group, teacher, (anna, *_) = lesson
    await world.wait(21)

    assert says(await group.choose(anna, "button-flag"), "flag-thanks")

    await world.private(teacher).say(teacher, "/packs")
    assert says(world.private(teacher).last.text, "pack-flagged", count=1)


async def test_people_pick_a_team_or_are_dealt_and_again_keeps_the_set_up(world):
    group, teacher, (anna, boris, vera) = await classroom(world, count=1)
    await group.say(teacher, "/quiz")
    await adjust(group, teacher, "quiz-teams-0", "button-back")
    for pupil in (anna, boris):
        await group.choose(pupil, worded("quiz-team-1"))
    await group.choose(teacher, "button-start")
    await answer(group, [anna, vera])
    await answer(group, [boris], "мимо")
    await until_next(group)

    assert says(group.last.text, "place-and-points", name="🦊 Лисы", points=1000)
    assert says(group.last.text, "place-and-points", name="🦉 Совы", points=500)
    await group.choose(vera, "button-again")
    assert any(each.text == "2 · 🦉 Совы" for each in group.last.buttons)


async def test_only_admins_pick_a_pack_that_is_off_and_keep_its_order(world):
    group, teacher, (anna, *_) = await classroom(world, count=7)
    chat = world.private(teacher)
    await chat.say(teacher, "/packs")
    for label in ("История", "button-pack-off"):
        await packs.choose(chat, teacher, label)
    await group.say(anna, "/quiz")
    await group.choose(anna, "button-adjust")
    assert says(await group.choose(anna, "quiz-order-shuffled"), "lobby-admins-only")
    await adjust(group, anna, "button-packs")
    assert not any("🚫" in each.text for each in group.last.buttons)
    await group.choose(anna, "✓")

    await group.choose(teacher, "button-other-pack")
    assert says(await group.choose(anna, "🚫"), "lobby-admins-only")
    await adjust(group, teacher, "🚫", "quiz-order-shuffled", "quiz-count-all")
    assert says(await group.choose(anna, "button-start"), "lobby-admins-only")
    await group.choose(teacher, "button-start")

    assert [each.text[-2] for each in (await group.state()).setup.questions] == list("0123456")
    await group.say(teacher, "/stop")
    await group.choose(teacher, "button-again")
    assert says(group.last.text, "quiz-set-up-pack", title="История")


@pytest.mark.parametrize(("command", "topic"), [("/quiz", "Кино"), ("/wonder", "Новый год")])
async def test_a_lobby_picks_a_topic(world, command, topic):
    anna = world.person()
    group = world.group([anna])
    await group.say(anna, command)

    await group.adjust(anna, "button-packs", *["Общие знания"] * (command == "/quiz"), topic, "button-start")

    drawn = (await group.table()).drawn
    assert {builtin_questions("ru", where.pack).by_id[name].topic for name, where in drawn.items()} == {topic}


@pytest.mark.parametrize("command", ["/senior", "/daily"])
async def test_senior_never_draws_general_knowledge(world, command):
    anna = world.person()
    chat = world.private(anna)

    await chat.say(anna, command)

    assert {drawn.pack for drawn in (await chat.table()).drawn.values()} == {"ru-senior"}


async def test_namesakes_are_told_apart(world, lesson):
    group, *_ = lesson
    annas = [world.person("Анна", last_name=last) for last in ("Белова", "Быкова", "Волкова", None, None)]

    await answer(group, annas)
    await world.wait(21)

    for name in ("Анна Белова", "Анна Быкова", "Анна В.", "Анна", "Анна 2"):
        assert says(group.last.text, "place-and-points", name=name, points=1000)
    await group.say(group.chat.admins[0], "/stop")
    assert not any(seat.full_name for seat in (await group.table()).seats)


async def test_a_crowd_fits_its_messages_and_past_the_limit_a_newcomer_is_told(open_world, monkeypatch):
    monkeypatch.setattr(moves, "MOST_PEOPLE", 150)
    world = await open_world(pictures=True)
    group, teacher, _ = await classroom(world, count=1)
    await start(group, teacher)

    toasts = await answer(group, [world.person("Щ" * 30, last_name="Ю" * 60) for _ in range(151)])
    await until_next(group)

    assert sum(says(toast, "crowd-moved") for toast in toasts) == 150
    assert sum(says(toast, "crowd-full", limit=150) for toast in toasts) == 1
    assert group.last.photo
    assert says(group.last.text, "quiz-more")


async def test_a_quiz_follows_its_group_to_a_supergroup_in_mid_question(world):
    group, teacher, (anna, boris, _) = await classroom(world, supergroup=False)
    await start(group, teacher)
    await answer(group, [anna])

    group.chat = world.telegram.migrate(group.chat)
    await world.settle()
    await answer(group, [boris])
    await world.wait(21)

    assert says(group.last.text, "quiz-right-answers", right=2)


@pytest.mark.parametrize("command", ["/leave", "/word кот"])
async def test_commands_for_seats_and_turns_change_nothing(world, lesson, command):
    group, _, (anna, *_) = lesson
    await answer(group, [anna])
    await until_next(group)
    table = await group.table()

    await group.say(anna, command)

    assert says(group.last.text, "crowd-has-no-turns")
    assert await group.table() == table


async def test_in_private_it_points_to_a_group(world):
    anna = world.person()

    await world.private(anna).say(anna, "/quiz")

    assert says(world.private(anna).last.text, "crowd-in-groups")


async def test_in_english(open_world):
    world = await open_world(default_language="en", pictures=True)
    ann = world.person("Ann")
    group = world.group([ann], admins=[ann])
    await group.say(ann, "/quiz")
    for label in ("Adjust", "5", "Start"):
        await group.choose(ann, label)

    for _ in range(5):
        await group.choose(ann, "A")
        await until_next(group)

    assert says(group.last.text, "quiz-over", lang="en", played=5)
    assert not any("а" <= letter <= "я" for letter in group.text)


async def test_transcript(world):
    group, teacher, (anna, boris, vera) = await classroom(world, count=2)
    transcript = Transcript(group)
    await start(group, teacher, "quiz-order-shuffled")
    await answer(group, [anna])
    await world.wait(4)
    await answer(group, [boris, boris], "мимо")
    await until_next(group)
    for label in ("quiz-button-pause", "button-go-on"):
        await group.choose(teacher, label)
    await answer(group, [vera, anna, boris])
    await until_next(group)
    await group.choose(boris, "quiz-button-score")

    transcript.assert_as_recorded("quiz")


async def test_a_press_that_waits_out_an_outage_is_timed_from_its_end(world, lesson):
    group, _, (anna, *_) = lesson
    await world.wait(2)
    world.time += 30
    await answer(group, [anna])

    await world.store.heartbeat.beat(world.time + 0.5, after_gap=True)
    await world.wait(21)

    assert await points(group, anna) == 1000


async def test_a_late_pause_gives_time_to_answer_but_no_points_back(world, lesson):
    group, teacher, (anna, *_) = lesson
    await world.wait(18)
    for label in ("quiz-button-pause", "button-go-on"):
        await group.choose(teacher, label)
    await world.wait(4)

    await answer(group, [anna])
    await world.wait(2)

    assert await points(group, anna) == 500


async def test_with_every_pack_off_an_admin_can_still_pick_one(world):
    anna = world.person()
    group = world.group([anna], admins=[anna])
    chat = await packs.packs_of(group, anna)
    for title in ("Общие знания", "Программирование"):
        await chat.say(anna, "/packs")
        for label in (title, "button-pack-off"):
            await packs.choose(chat, anna, label)

    await start(group, anna, "button-packs", "Общие знания")

    assert is_open(group.last)


async def test_it_goes_on_when_its_topic_is_reopened(world):
    forum, teacher, (anna, *_) = await classroom(world, forum=True)
    topic = forum.in_topic("Урок")
    await start(topic, teacher)
    await answer(topic, [anna])
    world.telegram.close_topic(topic.chat, topic.topic)
    await world.wait(100)

    world.telegram.reopen_topic(topic.chat, topic.topic)
    await world.settle()

    assert says(topic.last.text, "quiz-heading", number=2)


async def test_a_quiz_that_is_stopped_leaves_little_and_nothing_for_ever(world):
    group = world.group([anna := world.person()])
    await start(group, anna, worded("button-count", count=200))
    await answer(group, [anna], "")
    await group.say(anna, "/stop")

    entries = await read_keys(world.redis, await world.redis.keys(f"*:chat:{group.chat.id}:*"))

    assert sum(len(item.encode()) for entry in entries for item in entry.items) < 4000
    lasting = {entry.key.rpartition(":")[2] for entry in entries if entry.expires is None}
    # The report and its job go after 90 days.
    assert lasting == {"errands", "reports", "report-times"}


async def test_one_person_opens_tables_in_only_so_many_new_groups(open_world):
    world = await open_world(pacing=True)
    anna = world.person()
    for _ in range(31):
        await (group := world.group([anna])).say(anna, "/quiz")
        await world.wait(1)

    assert says(group.last.text, "topics-too-often")


async def test_with_no_host_the_opener_sees_the_count_and_can_close_a_question(lesson):
    group, teacher, (anna, *_) = lesson
    await quiz.answer(group, [anna])
    assert says(await group.choose(teacher, "quiz-button-count"), "crowd-count")
    await group.choose(teacher, "quiz-button-pause")
    assert says(await group.choose(anna, "quiz-button-reveal"), "not-in-charge")

    await group.choose(teacher, "quiz-button-reveal")

    assert says(group.last.text, "quiz-right-answers", right=1, answered=1)
    await quiz.until_next(group)
    assert quiz.is_open(group.last)
    assert [each for each in group.messages if buttons(each, "quiz-button-pause")] == [group.last]
