import pytest

from bot.core.incoming import Code, IncomingMessage
from bot.packs.upload.pastes import MOST_PARTS, WAIT
from bot.packs.upload.typed_text import joined, looks_like_questions, with_backticks
from tests.harness import packs
from tests.harness.wording import says, worded


def written_test(count):
    block = (
        "{0}. Какая река длиннее остальных в списке {0}?\nа) Волга {0}\nб) Северная Двина\nв) Ока\nОтвет: а"
    )
    return "\n\n".join(block.format(number + 1) for number in range(count))


def cut(text, *places):
    """As Telegram delivers it: the blanks at each cut are gone."""
    return [text[start:end].strip() for start, end in zip((0, *places), (*places, None), strict=True)]


async def test_a_pasted_test_gets_a_preview_and_a_second_one_stands_beside_it(chat, anna):
    for count in (1, 3):
        await chat.say(anna, written_test(count))
        assert says(chat.last.text, "upload-sample", answer="Волга 1")
        assert says(await chat.choose(anna, "button-upload-add"), "upload-added-toast")

    await chat.say(anna, "привет")

    assert chat.last.text == worded("not-understood")
    await chat.say(anna, "/packs")
    assert [says(chat.last.text, "pack-questions", count=count) for count in (1, 3)] == [True, True]


@pytest.mark.parametrize(
    ("text", "is_read"),
    [
        ("привет\nкак дела?", False),
        ("ну ладно тогда - пока", False),
        ("железнодорожный переезд", False),
        ("Дуга в небе после дождя — радуга", True),
        ("Кто лает? {~Кот =Пёс}", True),
        ("Вопрос;Ответ\nКто лает?;собака", True),
    ],
)
def test_chatter_is_not_taken_for_questions(text, is_read):
    assert looks_like_questions(text) == is_read


@pytest.mark.parametrize("count", [95, 125], ids=["a short last part", "a long last part"])
async def test_a_paste_that_telegram_cuts_is_read_whole(world, chat, anna, count):
    text = written_test(count)
    for part in cut(text, 4096, 8192):
        await chat.say(anna, part)
    await world.wait(WAIT + 1)

    seams, _ = chat.messages
    assert says(seams.text, "paste-joined", count=3)
    await chat.choose(anna, "button-upload-add")
    await packs.add(chat, anna, ("Файл.txt", text.encode()))
    assert await packs.exported(chat, anna, worded("reading-untitled")) == await packs.exported(
        chat, anna, "Файл"
    )


async def test_a_part_that_comes_late_is_joined_all_the_same(world, chat, anna):
    for part in cut(written_test(50), 4096):
        await chat.say(anna, part)
        await world.wait(WAIT + 5)

    assert says(chat.last.text, "pack-questions", count=50)


def test_a_cut_at_any_blank_or_inside_any_word_is_undone():
    text = written_test(100)
    for place in range(3000, 3200):
        if text[place].isspace():
            first, second = cut(text, place)
            assert joined([(first, len(first)), (second, len(second))])[0] == text
        elif not text[place - 1].isspace():
            assert joined([(text[:place], 4096), (text[place:], 100)])[0] == text


async def test_an_endless_paste_is_refused_once(world, chat, anna):
    for _ in range(MOST_PARTS + 3):
        await chat.say(anna, written_test(30))
    await chat.say(anna, written_test(1))
    await world.wait(WAIT + 1)

    assert [message.text for message in chat.messages] == [worded("paste-too-long", limit=MOST_PARTS)]


async def test_a_hosts_words_are_not_a_paste(world, chat, anna):
    group = world.group([anna])
    await group.say(anna, "/wonder")
    await group.follow(anna, "button-own-questions")

    await chat.say(anna, "Что тянули всей семьёй? — репка\nКто от всех ушёл? — колобок")

    assert says(chat.last.text, "host-ready")


def test_code_gets_back_the_backticks_that_telegram_took():
    said = IncomingMessage("😀 len(x)?\nx = 1", code=(Code(3, 9, False, ""), Code(11, 16, True, "python")))

    assert with_backticks(said) == "😀 `len(x)`?\n```python\nx = 1\n```"
