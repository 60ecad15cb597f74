"""What the screen is told, and what it is not."""

import json
from random import Random

import pytest

from tests.harness import kinds, players, quiz
from tests.harness.screen import link, public, status_of, viewing
from tests.harness.wording import says
from tests.harness.world import until


@pytest.fixture
async def world(open_world):
    return await open_world(**public())


@pytest.mark.parametrize("kind", kinds.QUESTIONS)
async def test_an_open_question_is_the_same_whatever_its_key(open_world, kind):
    """Two bots with the same luck ask it with different keys and explanations."""
    own = kinds.QUESTIONS[kind]
    other = {
        "choice": "Чад",
        "several": ["Луна"],
        "number": 7,
        "text": "Осло",
        "order": own["answer"][::-1] if kind == "order" else None,
        "match": [["пёс", "мяу"], ["кот", "гав"], ["гусь", "му"], ["бык", "га"]],
    }[kind]
    shows = []
    for record in (own | {"explanation": "Вот почему."}, own | {"answer": other}):
        group, teacher, _ = await kinds.classroom(await open_world(**public()), record)
        async with viewing(await link(group, teacher)) as viewer:
            await quiz.start(group, teacher)
            shows.append(await viewer.sees(scene="question"))
            await group.say(teacher, "/skip")
            await until(lambda: "explanation" in viewer.show)

    assert shows[0] == shows[1]


async def test_a_question_has_its_clock_count_and_picture_and_then_how_the_answers_fell(world):
    group, teacher, (anna, boris, _) = await kinds.classroom(world, "choice", "text")
    async with viewing(url := await link(group, teacher)) as viewer:
        await quiz.start(group, teacher, "quiz-order-shuffled")
        await kinds.answer(group, anna, ["Франция"])
        await kinds.answer(group, boris, ["Чад"])
        await until(lambda: says(viewer.frames[-1].get("count", ""), "crowd-count", moved=2))
        assert viewer.frames[-1]["clock"] == {"seconds": 20, "left": 20, "started": world.time}
        shown, later = (each.picture for each in (await group.state()).setup.questions)
        assert [await status_of(f"{url}/picture/{each}") for each in (shown, later)] == [200, 404]

        await group.choose(teacher, "quiz-button-pause")
        assert "флаг" not in json.dumps(await viewer.sees(scene="title"), ensure_ascii=False)
        await group.choose(teacher, "quiz-button-go-on")
        await group.say(teacher, "/skip")
        show = await viewer.sees(explanation="")

    fell = {each["text"]: (each["right"], each["count"]) for each in show["options"] if each["count"]}
    assert fell == {"Франция": (True, 1), "Чад": (False, 1)}
    assert [each["name"] for each in show["places"]] == ["Анна"]


async def test_a_word_is_in_no_frame_before_the_group_has_it(world):
    people, luck = world.people(3), Random(1)
    group = world.group(people, admins=people)
    async with viewing(await link(group, people[0])) as viewer:
        await group.start("/wonder", people)
        for _ in range(12):
            state = await group.state()
            await viewer.sees(cells=state.board.cells, spins=state.spins)
            heard = json.dumps(viewer.frames, ensure_ascii=False)
            assert not any(each.answer in heard for each in (state.board.puzzle, *state.later_puzzles))
            assert not any(each.question in heard for each in state.later_puzzles)
            await players.wonder_move(group, luck)
        word = await players.the_word(group)
        await players.name_the_word(group)
        await until(lambda: word in viewer.show["solved"])


async def test_zelen_shows_the_market_and_no_hand_until_the_end(world):
    group = await players.zelen(world, 2)
    async with viewing(await link(group, group.chat.members[0])) as viewer:
        for _ in range(3):
            await players.take_a_card(group)
        row = (await group.state()).row
        await until(
            lambda: [bool(x["taker"]) for x in viewer.show["cards"]] == [x.taker is not None for x in row]
        )
        assert viewer.show.keys() == {
            "title",
            "scene",
            "game",
            "heading",
            "cards",
            "turn",
            "specials",
            "prices",
            "top_price",
        }

        await players.play_zelen(group)
        show = await viewer.sees(scene="harvest")

    assert [each["place"] for each in show["places"]] == [1, 2]
    assert viewer.frames[-1]["between"]["places"][0]["name"] == show["places"][0]["name"]


@pytest.mark.parametrize("username", [None, "our_club"])
async def test_only_a_public_group_has_a_qr_code(world, username):
    group = world.group([anna := world.person()], admins=[anna])
    group.chat.username = username

    async with viewing(await link(group, anna)) as viewer:
        between = viewer.frames[-1]["between"]

    assert (between["address"], len(between["qr"])) == (("t.me/our_club", 25) if username else ("", 0))
