"""A second tap must not land on the screen that the first one brought."""

import pytest

from tests.harness import players
from tests.harness.room import button
from tests.harness.wording import says, worded


@pytest.fixture
async def chat(open_world):
    world = await open_world(pacing=True)
    return world.private(world.person())


async def slowly(chat, *acts):
    for act in acts:
        await act()
        await chat.world.wait(3)


async def begun(chat, command):
    anna = chat.mover
    await slowly(chat, lambda: chat.say(anna, command))
    if chat.offers("Начать"):
        await slowly(chat, lambda: chat.press(anna, "Начать"))
    return anna


async def in_the_shop(chat):
    anna = await begun(chat, "/wonder")
    word = await players.the_word(chat)
    await slowly(chat, lambda: chat.say(anna, word))
    return anna


async def test_a_double_tap_on_gotovo_does_not_decline_the_super_game(chat):
    anna = await in_the_shop(chat)
    await chat.press(anna, "Готово")
    await chat.world.wait(0.3)

    assert says(await chat.press(anna, "забираю"), "double-tap")
    assert (await chat.state()).phase == "offer"

    await chat.world.wait(0.5)
    await chat.press(anna, "забираю")
    assert (await chat.state()).phase == "over"


async def test_a_double_tap_on_dalshe_spends_no_lifeline(chat):
    anna = await begun(chat, "/senior")
    letter = await players.right_letter(chat)
    await slowly(chat, lambda: chat.press(anna, letter))

    await chat.press(anna, "Дальше")

    assert says(await chat.press(anna, "50/50"), "double-tap")


async def test_a_double_tap_is_answered_in_the_chats_language(chat):
    anna = chat.mover
    await slowly(chat, lambda: chat.say(anna, "/settings"), lambda: chat.choose(anna, "English"))
    await slowly(chat, lambda: chat.say(anna, "/start"))

    await chat.choose(anna, worded("daily-title", lang="en"))

    assert await chat.press(anna, "A") == worded("double-tap", lang="en")


async def test_a_double_tap_on_a_menu_does_not_answer_the_first_question_unseen(chat):
    anna = chat.mover
    await slowly(chat, lambda: chat.say(anna, "/start"))

    await chat.choose(anna, "Викторина дня")

    assert says(await chat.press(anna, "A"), "double-tap")
    assert not (await chat.state()).picks


async def test_a_letter_straight_after_a_spin_counts(chat):
    anna = await begun(chat, "/wonder")
    while (await chat.state()).go.sector is None:
        await chat.world.wait(10)
        await chat.press(anna, "Крутить")

    await chat.press(anna, "Ъ")

    assert "Ъ" in (await chat.state()).board.named


async def test_without_pacing_there_is_no_guard(world):
    chat = world.private(world.person())
    anna = await in_the_shop(chat)

    await chat.press(anna, "Готово")
    await chat.press(anna, "забираю")

    assert (await chat.state()).phase == "over"


async def test_giving_up_asks_first_and_the_way_back_is_under_the_thumb(world):
    chat = world.private(world.person())
    anna = await in_the_shop(chat)
    await chat.press(anna, "Готово")
    await chat.press_data(anna, players.moves(chat.board, "accept")[0].data)
    for letter in "ЪЭЩ":
        await chat.press(anna, letter)
    give_up = button(chat.board, "Сдаться").data

    for _ in range(2):
        await chat.press_data(anna, give_up)
    assert says(chat.board.text, "wonder-confirm-give-up")
    await chat.press(anna, chat.labels[-1])
    assert chat.offers("Сдаться")

    await chat.press(anna, "Сдаться")
    await chat.press(anna, "Да, сдаюсь")
    assert players.is_over(chat)
