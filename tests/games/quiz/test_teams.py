"""Teams, tables, the tie-breaker, and who is shown."""

from tests.harness import kinds, packs
from tests.harness.quiz import adjust, answer, classroom, is_over, start, until_next
from tests.harness.room import buttons
from tests.harness.wording import says, worded

FOXES, OWLS = worded("quiz-team-0"), worded("quiz-team-1")


async def in_teams(world, *choices, count=1):
    """Two foxes and two owls, and a pupil in no team."""
    group, teacher, pupils = await classroom(world, pupils=5, count=count)
    await group.say(teacher, "/quiz")
    await adjust(group, teacher, "quiz-speed-on", "➕", *choices, "button-back")
    for pupil, team in zip(pupils, (FOXES, FOXES, OWLS, OWLS), strict=False):
        await group.choose(pupil, team)
    return group, teacher, pupils


async def guess(group, person, number):
    for label in (*str(number), "button-done"):
        toast = await group.choose(person, label)
    return toast


async def test_a_team_is_named_in_private_and_its_name_stays_text(world):
    group, teacher, (anna, _, vera, *_) = await in_teams(world)
    chat = await group.follow(anna, "quiz-button-name-team", group.last)
    await chat.say(anna, "<i>Тест & Ко")
    rivals = await group.follow(vera, "quiz-button-name-team", group.last)
    await rivals.say(vera, "<I>тест & ко")
    assert says(rivals.last.text, "quiz-team-name-taken")

    await group.choose(teacher, "button-start")
    await rivals.say(vera, "Поздно")
    await answer(group, [anna])
    await until_next(group)

    assert says(rivals.last.text, "lobby-already-started")
    assert says(group.last.text, "place-and-points", name="<i>Тест & Ко", points=1000)


async def test_a_name_goes_with_whoever_gave_it(world):
    group, _, (anna, *_) = await in_teams(world)
    await (await group.follow(anna, "quiz-button-name-team", group.last)).say(anna, "Мы слабаки")

    await group.choose(anna, OWLS)

    assert (buttons(group.last, "слабаки"), len(buttons(group.last, FOXES))) == ([], 1)


async def test_a_table_gives_one_answer_and_a_latecomer_picks_one(world):
    group, teacher, (anna, boris, vera, gleb, late) = await in_teams(world, "quiz-scoring-average", count=2)
    await group.choose(teacher, "button-start")
    await answer(group, [anna], "мимо")
    assert says((await answer(group, [boris]))[0], "crowd-side-has-moved")
    assert says((await answer(group, [late]))[0], "quiz-pick-a-team")

    chat = await group.follow(late, "quiz-button-pick-team", group.last)
    picker = chat.last.buttons[0].data
    await chat.choose(late, OWLS)
    assert says(await chat.press_data(late, picker, chat.last), "quiz-stay-in-your-team")
    await answer(group, [late])
    await world.wait(5.1)
    assert says(group.last.text, "quiz-right-answers", right=1, answered=2)
    await until_next(group)
    await answer(group, [boris, vera])
    await until_next(group)

    assert says(group.last.text, "place-and-points", name=OWLS, points=2000)
    assert says(await group.choose(gleb, "quiz-button-score"), "quiz-own-score", name=OWLS, place=1)


async def test_a_number_breaks_a_tie_and_the_evening_counts_the_team(world):
    group, teacher, (anna, boris, vera, _, late) = await in_teams(world)
    await group.choose(teacher, "button-start")
    await answer(group, [anna, boris, vera])
    await until_next(group)
    assert says(group.last.text, "quiz-tied", names=f"{FOXES}, {OWLS}")
    key = round((await group.state()).setup.questions[-1].answer)

    assert says(await group.choose(late, "1"), "quiz-not-tied")
    await guess(group, anna, key + 9)
    assert says(await group.choose(boris, "1"), "crowd-side-has-moved")
    await guess(group, vera, key + 1)
    await until_next(group)

    assert says(group.last.text, "place-and-points", place="🥇", name=OWLS, points=1000)
    assert says(group.last.text, "place-and-points", place="🥈", name=FOXES, points=1000)
    chat = await kinds.report_of_the_quiz(group, teacher)
    assert says(chat.last.text, "place-and-points", place="🏆", name=OWLS)
    assert kinds.sheet_in(chat)["Вера"][2].value == 1
    await group.choose(teacher, "button-again")
    assert says(group.last.text, "lobby-evening", score=f"{OWLS} — 1")


async def test_a_corrected_key_recounts_the_tables(world):
    group, teacher, (anna, boris, vera, *_) = await in_teams(world, "quiz-scoring-average", count=2)
    await adjust(group, teacher, "quiz-order-shuffled", "button-start")
    for wrong, right in ((anna, vera), (boris, vera)):
        await answer(group, [wrong], "мимо")
        await answer(group, [right], "верно" if wrong is anna else "тоже нет")
        await until_next(group)

    await packs.open_pack(
        world.private(teacher), teacher, "История", "button-questions", "1", "button-edit-answer", "B"
    )
    await world.wait(60)

    assert says(group.last.text, "quiz-winners-now", names=FOXES)


async def test_the_group_sees_the_top_ten_and_never_who_is_last(world):
    for size, listed in ((3, 2), (14, 10)):
        group, teacher, pupils = await classroom(world, pupils=size, count=1)
        await start(group, teacher)
        for pupil in pupils:
            await answer(group, [pupil])
            await world.wait(0.5)
        await until_next(group)

        assert is_over(group)
        assert [each for each in pupils if each.first_name in group.text] == pupils[:listed]
        assert says(await group.choose(pupils[-1], "quiz-button-score"), "quiz-own-score", place=size)


async def test_there_are_up_to_twelve_teams(world):
    group, teacher, _ = await classroom(world)
    await group.say(teacher, "/quiz")
    await adjust(group, teacher, *"➕" * 13, "button-back")

    assert len(buttons(group.last, "0 · ")) == 12
