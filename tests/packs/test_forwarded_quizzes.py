import json

import pytest

from bot.importer import read_pack
from bot.packs.upload import quizzes
from bot.ui.texts import texts_in
from tests.harness.packs import exported
from tests.harness.wording import says, worded

TITLE = worded("quizzes-title")


async def forward(chat, numbers, right=(1,), **details):
    for number in numbers:
        chat.world.telegram.forward_quiz(
            chat.mover, chat.chat, f"Вопрос {number}?", ["а", "б", "в"], right, **details
        )
    await chat.world.settle()
    await chat.world.wait(4)


async def test_a_hundred_at_once_and_some_later_make_one_pack(chat, anna):
    await forward(chat, range(100), explanation="Так надо.")
    assert len(chat.messages) == 1
    await forward(chat, [0, 100], right=(0, 2))
    await chat.choose(anna, "button-upload-add")

    questions = await exported(chat, anna, TITLE)
    assert (len(questions), questions[0]["explanation"], questions[-1]["answer"]) == (
        102,
        "Так надо.",
        ["а", "в"],
    )


async def test_one_whose_key_is_withheld_is_a_draft(chat, anna):
    await forward(chat, [1], closed=False)
    assert says(chat.last.text, "quizzes-no-key")
    for label in ("черновики", "C"):
        await chat.choose(anna, label)

    assert [each["answer"] for each in await exported(chat, anna, TITLE)] == ["в"]


async def test_after_a_preview_is_answered_another_pack_begins(chat, anna):
    await forward(chat, [1, 2])
    await chat.choose(anna, "button-cancel")
    await forward(chat, [3])
    await chat.choose(anna, "button-upload-add")

    assert [each["question"] for each in await exported(chat, anna, TITLE)] == ["Вопрос 3?"]


async def test_those_past_the_limit_are_told_of(chat, anna, monkeypatch):
    monkeypatch.setattr(quizzes, "MOST", 2)
    await forward(chat, range(3))

    assert says(chat.messages[-2].text, "quizzes-too-many", limit=2)


async def test_the_request_for_a_chatbot_can_be_copied(chat, anna):
    await chat.say(anna, "/packs")
    for label in ("button-templates", "button-chatbot"):
        await chat.choose(anna, label)

    (block,) = [each for each in chat.last.entities if each.type == "pre"]
    assert chat.last.text_of(block) == texts_in("ru").label("packs-chatbot-request")


@pytest.mark.parametrize("language", ["ru", "en"])
def test_its_example_is_read(language):
    example = texts_in(language).label("packs-chatbot-request").split("\n\n")[1]

    (question,) = json.loads(read_pack(example.encode(), "").pack.to_json())["questions"]
    assert (question["answer"], "58" in question["explanation"]) == (question["options"][1], True)
