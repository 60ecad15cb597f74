"""A question's picture: how it is stored, and how it is shown."""

import json
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.core import quota
from bot.packs.library import pack_list
from bot.questions.pictures import MAX_PICTURE_BYTES, as_stored, picture_id, room_for
from bot.runtime.units import MEGABYTE
from bot.store import backup
from bot.store.account import ACCOUNT
from bot.store.change import DAY
from bot.ui.html import length
from bot.ui.phrase import Refused
from tests.harness import kinds, packs, players, quiz, study
from tests.harness.kinds import FRANCE, ITALY, QUESTIONS, flag, url_of
from tests.harness.room import buttons
from tests.harness.wording import says, worded

LONG = QUESTIONS["choice"] | {"question": "Чей это флаг? " + "Подумайте. " * 88}
LONG_ANSWER = QUESTIONS["choice"] | {"explanation": "Так уж вышло. " * 57, "question": "Чей это флаг? " * 15}


def saved(image, format="JPEG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


async def stored_pictures(world):
    return len(await world.redis.keys("*:picture:*"))


def uploads(world):
    """The different files that the bot has shown as photos."""
    return {
        m.file.id for chat in world.telegram.chats.values() for m in chat.messages if m.from_bot and m.photo
    }


def test_a_phones_photo_is_turned_upright_scaled_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Phone of Ivan"})
    noise = Image.frombytes("RGB", (400, 300), Random(1).randbytes(360_000)).resize((4000, 3000))

    jpeg = as_stored(saved(noise, exif=exif, comment="At home", icc_profile=b"x" * 99))

    assert len(jpeg) <= MAX_PICTURE_BYTES
    assert opened(jpeg).height > opened(jpeg).width
    assert not any(mark in jpeg for mark in (b"Ivan", b"At home", b"Exif", b"ICC"))


@pytest.mark.parametrize("format", ["PNG", "GIF", "WEBP", "BMP", "JPEG"])
@pytest.mark.parametrize("size", [(1, 1), (16, 16), (3000, 20), (20, 3000), (1280, 320), (900, 700)])
def test_any_shape_comes_out_fit_for_telegram_and_is_then_left_as_it_is(format, size):
    jpeg = as_stored(flag("red", size=size, format=format))

    short, long = sorted(opened(jpeg).size)
    assert 480 <= long <= min(1280, 5 * short)
    assert as_stored(jpeg) == jpeg


@pytest.mark.parametrize(("mode", "colour"), [("RGBA", 0), ("LA", 0), ("I;16", 65535), ("CMYK", 0), ("1", 1)])
def test_what_is_clear_or_white_comes_out_white(mode, colour):
    image = saved(Image.new(mode, (500, 500), colour), "JPEG" if mode == "CMYK" else "PNG")

    assert min(opened(as_stored(image)).getpixel((250, 250))) > 250


@pytest.mark.usefixtures("memory_cap")
def test_a_huge_or_damaged_picture_is_refused():
    with pytest.raises(Refused, match="picture-too-large"):
        as_stored(saved(Image.new("1", (8000, 8000)), "PNG"))
    for content in (b"", b"<svg/>", FRANCE[:200], flag("red", format="JPEG")[:700]):
        with pytest.raises(Refused, match="picture-unreadable"):
            as_stored(content)


def test_the_quotas_fit_300_of_the_largest_pictures_with_a_replacement_and_homework():
    pack = 300 * (room_for(picture_id(bytes(MAX_PICTURE_BYTES))) + 2000) / MEGABYTE

    assert (
        pack
        <= pack_list.PACK_MEGABYTES
        <= min(pack_list.GROUP_QUOTA.megabytes, pack_list.OWN_QUOTA.megabytes)
    )
    assert 3 * pack <= quota.PERSON_MEGABYTES


async def test_one_picture_in_two_packs_is_stored_and_uploaded_once_and_goes_with_the_last(world):
    group, teacher, pupils = await kinds.classroom(world, "choice")
    chat = world.private(teacher)
    await packs.open_pack(chat, teacher, "Всё подряд", "button-pack-copy", "button-upload-add")
    await study.set_homework(group, teacher)
    link = "/start " + study.post_in(group).buttons[0].url.partition("=")[2]

    for pupil in pupils:
        world.telegram.say(pupil, world.private(pupil).chat, link)
    await world.settle()
    assert (await stored_pictures(world), len(uploads(world))) == (1, 1)

    await chat.say(teacher, "/forget")
    await chat.choose(teacher, "button-forget")
    await packs.open_pack(await packs.packs_of(group, teacher), teacher, "Всё подряд", "button-pack-delete")
    await chat.choose(teacher, "button-pack-delete-for-good")
    await world.wait(60)
    assert (await study.take(group, pupils[0])).last.photo

    await world.wait(403 * DAY)
    assert await world.redis.keys("*:picture*") == []
    assert not await world.redis.exists(ACCOUNT)


@pytest.mark.parametrize("ending", ["cancelled", "left", "forgotten", "added and forgotten"])
async def test_a_previews_pictures_are_charged_and_do_not_stay(world, ending):
    chat = world.private(anna := world.person())
    noisy = saved(Image.frombytes("L", (500, 500), Random(1).randbytes(250_000)), "PNG")
    await chat.say(anna, document=kinds.file_of(QUESTIONS["choice"] | {"picture": url_of(noisy)}))
    assert int(await world.redis.hget(ACCOUNT, f"by:{anna.id}")) > len(as_stored(noisy)) > quota.SMALLEST

    if ending in ("cancelled", "added and forgotten"):
        await chat.choose(anna, "button-cancel" if ending == "cancelled" else "button-upload-add")
    if "forgotten" in ending:
        await chat.say(anna, "/forget")
        await chat.choose(anna, "button-forget")
    await world.wait(3 * DAY if ending == "left" else 1)

    assert await world.redis.keys("*:picture*") == []


async def test_a_backup_has_the_pictures_and_a_file_id_that_telegram_does_not_know_is_replaced(
    open_world, tmp_path
):
    world, other = await open_world(), await open_world()
    chat = world.private(anna := world.person())
    await packs.add(chat, anna, kinds.file_of("choice"))
    await chat.say(anna, "/train всё подряд")

    await backup.back_up(world.redis, tmp_path / "backup", [])
    await other.stop()
    await backup.restore(other.redis, tmp_path / "backup", [], overwrite=True)
    await other.redis.delete(*await other.redis.keys("*:receipts"))
    await other.start()
    restored = other.private(other.person())
    await restored.say(restored.mover, "/train всё подряд")

    assert restored.last.photo == chat.last.photo


@pytest.mark.parametrize("question", [LONG, LONG_ANSWER], ids=["the question", "its answer"])
async def test_a_text_too_long_for_a_caption_follows_its_picture_within_three_calls(world, question):
    group, teacher, (anna, *_) = await kinds.classroom(world, question)
    await group.say(teacher, "/quiz")
    calls = len(world.calls("send", "edit", "delete", chat=group))

    await group.choose(teacher, "button-start")
    await kinds.answer(group, anna, ["Франция"])
    await world.wait(20.1)

    _, photo, text = group.messages
    assert (bool(photo.photo), photo.text, photo.buttons, text.photo) == (True, "", [], None)
    assert says(text.text, "quiz-right-answers", right=1)
    # The lobby is deleted too.
    assert len(world.calls("send", "edit", "delete", chat=group)) - calls == 3 + 1


async def test_in_private_too_and_its_picture_is_not_sent_again_with_the_answer(world):
    chat = world.private(anna := world.person())
    await packs.add(chat, anna, kinds.file_of(LONG))

    await chat.say(anna, "/train всё подряд")
    await kinds.answer(chat, anna, ["Франция"])

    assert [bool(each.photo) for each in chat.messages[1:]] == [True, False]
    assert says(chat.last.text, "verdict-right")


async def test_where_photos_are_forbidden_a_link_opens_the_picture_until_they_are_allowed(world):
    group, teacher, (anna, *_) = await kinds.classroom(world, "choice", "text")
    group.chat.bot_can_post_photos = False

    await quiz.start(group, teacher, "quiz-order-shuffled")
    question = group.last
    assert says(question.text, "picture-by-link")
    assert (await group.follow(anna, "button-open-picture", question)).last.photo

    await kinds.answer(group, anna, ["Франция"])
    await world.wait(20.1)
    assert says(question.text, "quiz-right-answers", right=1)
    group.chat.bot_can_post_photos = True
    await quiz.until_next(group)
    assert group.last.photo


@pytest.mark.parametrize("question", ["choice", LONG], ids=["in a caption", "apart"])
async def test_text_only_boards_still_get_it_and_a_pause_hides_it(world, question):
    group, teacher, _ = await kinds.classroom(world, question)
    assert not world.app.services.settings.pictures

    await quiz.start(group, teacher)
    shown = [sum(bool(each.photo) for each in group.messages)]
    for label in ("quiz-button-pause", "quiz-button-go-on"):
        await group.choose(teacher, label)
        shown.append(sum(bool(each.photo) for each in group.messages))

    assert shown == [1, 0, 1]


async def delete_the_pack(chat):
    await packs.open_pack(chat, chat.mover, "Всё подряд", "button-pack-delete", "button-pack-delete-for-good")
    await chat.world.wait(1)


async def test_a_quiz_passes_over_a_question_whose_picture_has_been_deleted(world):
    group, teacher, (anna, *_) = await kinds.classroom(world, "number", "choice", "several")
    await quiz.start(group, teacher, "quiz-order-shuffled")

    await delete_the_pack(world.private(teacher))
    await kinds.answer(group, anna, "1.5")
    await quiz.until_next(group)

    assert says(group.last.text, "picture-deleted")
    assert says(group.last.text, "quiz-struck")
    await quiz.until_next(group)
    assert kinds.kind_asked(group.last) == "several"


async def test_a_training_ends_at_a_question_whose_picture_has_been_deleted(world):
    chat = world.private(anna := world.person())
    await packs.add(chat, anna, kinds.file_of("choice", QUESTIONS["choice"] | {"picture": url_of(ITALY)}))
    await chat.say(anna, "/train всё подряд")
    await kinds.answer(chat, anna, ["Франция"])
    answered = chat.last

    await delete_the_pack(chat)

    assert says(await chat.press(anna, "button-next", answered), "study-picture-deleted")
    await chat.say(anna, "/train")
    assert not buttons(chat.last, "button-go-on-with")


async def test_senior_shows_pictures_and_keeps_to_one_right_option_of_six(world):
    chat = world.private(anna := world.person())
    flags = [
        QUESTIONS["choice"] | {"options": ["Франция", "Чад"], "picture": url_of(flag((number * 15, 0, 0)))}
        for number in range(15)
    ]
    await packs.add(chat, anna, kinds.file_of(*flags, *QUESTIONS))
    await chat.start("/senior", [anna], "Всё подряд")

    seen = set()
    for _ in flags:
        assert len(study.options(chat.board)) == 2
        seen.add(chat.board.photo)
        await players.answer_right(chat)

    assert len(seen - {None}) == 15
    await chat.choose(anna, "button-review")
    assert chat.last.photo in seen


async def test_wonder_plays_no_word_that_needs_a_picture(world):
    teacher = world.person()
    group = world.group([teacher], admins=[teacher])
    words = [{"question": "Что это?", "answer": word, "picture": url_of(FRANCE)} for word in packs.WORDS]
    document = {"game": "wonder", "title": "Флаги", "questions": words}
    chat = await packs.packs_of(group, teacher)

    await packs.add(chat, teacher, ("a.json", json.dumps(document).encode()))
    await chat.choose(teacher, "button-pack-open")

    assert worded("wonder-title") not in chat.last.text
    assert buttons(chat.last, "button-set-homework")


@pytest.mark.parametrize(
    "caption", ["Чей это флаг?\nА) Чад\nБ) Франция *\nВ) Мали", "Чей это флаг? — Франция"]
)
async def test_a_photo_with_a_question_as_its_caption_is_a_question(world, caption):
    chat = world.private(anna := world.person())

    await chat.say(anna, caption, photo=FRANCE)
    assert says(chat.last.text, "upload-pictured", count=1)
    await chat.choose(anna, "button-upload-add")

    (question,) = await packs.exported(chat, anna, worded("reading-untitled"))
    assert (question["answer"], question["picture"][:15]) == ("Франция", "data:image/jpeg")


@pytest.mark.parametrize("caption", ["", "Смотри, что нашла"])
async def test_any_other_photo_gets_a_hint(world, caption):
    chat = world.private(anna := world.person())

    await chat.say(anna, caption, photo=FRANCE)

    assert says(chat.last.text, "photo-without-a-question")
    assert await stored_pictures(world) == 0


async def test_a_photo_that_stands_apart_goes_when_its_text_turns_to_another_question(world):
    chat = world.private(anna := world.person())
    await packs.add(chat, anna, kinds.file_of(LONG, "number"))
    await packs.open_pack(chat, anna, "Всё подряд", "button-questions", "1")

    photos = []
    for _ in range(4):
        photos.append(sum(bool(each.photo) for each in chat.messages))
        await chat.choose(anna, "▶️")

    assert photos == [1, 0, 1, 0]


async def test_quick_keys_that_push_a_caption_over_its_limit_leave_one_keypad(world):
    chat = world.private(anna := world.person())
    await packs.add(chat, anna, kinds.file_of(QUESTIONS["number"] | {"picture": url_of(FRANCE)}))
    await chat.say(anna, "/train всё подряд")
    longest = QUESTIONS["number"]["question"] + "я" * (1021 - length(chat.last.text))
    await packs.add(
        chat,
        anna,
        kinds.file_of(
            QUESTIONS["number"] | {"picture": url_of(FRANCE), "question": longest}, title="Всё вперёд"
        ),
    )
    await chat.say(anna, "/train всё вперёд")
    question = chat.last

    for key in "123":
        await chat.press_data(anna, next(x.data for x in chat.last.buttons if x.text == key), question)

    assert [bool(each.buttons) for each in chat.messages if each.id >= question.id] == [False, True]
    assert says(chat.last.text, "draft-so-far", draft="123")


async def test_two_topics_each_keep_their_own_photo(world):
    group, teacher, _ = await kinds.classroom(world, LONG, forum=True)
    topics = [group.in_topic(name) for name in ("7А", "7Б")]
    for topic in topics:
        await quiz.start(topic, teacher)

    await world.wait(20.1)

    assert [[bool(each.photo) for each in topic.messages] for topic in topics] == [[True, False]] * 2


async def test_a_quiz_asks_with_the_picture_that_has_replaced_the_old_one(world):
    group, teacher, (anna, *_) = await kinds.classroom(world, "number", "choice")
    await quiz.start(group, teacher, "quiz-order-shuffled")

    anew = kinds.file_of("number", QUESTIONS["choice"] | {"picture": url_of(ITALY), "answer": "Италия"})
    await packs.add(world.private(teacher), teacher, anew)
    await quiz.until_next(group)
    assert group.last.photo == as_stored(ITALY)
    await kinds.answer(group, anna, ["Италия"])
    await quiz.until_next(group)

    assert await quiz.points(group, anna) == 1000
