"""A ready evening."""

import pytest

from tests.harness.quiz import is_over
from tests.harness.room import buttons
from tests.harness.wording import says

THINKS = 20


async def test_one_button_gives_friends_five_rounds_in_about_25_minutes(world):
    """The slowest takes 20 s over a question, and twice that if it has several steps."""
    anna, boris = people = world.people(2)
    group, began = world.group(people), world.time
    await group.say(anna, "/quiz")
    await group.choose(anna, "quiz-button-evening")
    state = await group.state()
    assert [(len(each.questions), each.points) for each in state.rounds] == [(5, 1)] * 4 + [(5, 2)]
    assert len({(each.kind, each.round) for each in state.setup.questions}) == 5

    while not is_over(group):
        state, board = await group.state(), group.last
        if state.asking:
            question, shown = state.setup.questions[len(state.answers)], state.open_prompt.input
            await world.wait(THINKS * (1 + bool(shown.keys or shown.is_typed)))
            assert bool(board.photo) == bool(question.picture)
            if question.kind == "text":
                await (await group.follow(anna, "button-answer", board)).say(anna, question.key)
            for key in shown.draft_of(question.key) if shown.options else question.key * bool(shown.keys):
                await group.press(anna, {".": "key-point", "-": "key-minus"}.get(key, key), board)
            if buttons(board, "button-done"):
                await group.press(anna, "button-done", board)
        step = (await group.table()).ask
        while (await group.table()).ask == step:
            await world.wait(1)

    assert 20 < (world.time - began) / 60 < 30
    assert says(group.text, "quiz-after-round", number=4)
    assert says(await group.choose(boris, "quiz-button-score"), "quiz-no-score")
    assert (await group.state()).grades == [{each.key: 1} for each in (await group.state()).setup.questions]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "size"), [("en", 150), ("ru", 400)])
async def test_nothing_is_repeated_in_a_chat_until_the_pack_runs_out(open_world, language, size):
    world = await open_world(default_language=language)
    group, asked = world.group([anna := world.person()]), []
    for _ in range(size // 25 + 1):
        await group.say(anna, "/quiz")
        await group.choose(anna, "quiz-button-evening")
        asked += [each.id for each in (await group.state()).setup.questions]
        while (table := await group.table()).live and len(asked) <= size:
            await (group.choose(anna, "quiz-button-go-on") if table.paused else group.say(anna, "/skip"))

    assert (len(asked), len(set(asked[:size]))) == (size + 25, size)
