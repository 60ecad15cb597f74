"""What is known about a question stays with it, and its admins hear of flags."""

import json

import pytest

from bot.packs.flags.flags import GATHERING
from bot.packs.upload.identity import with_old_ids
from bot.store.change import DAY
from engines.questions import Choice
from tests.harness import packs, players
from tests.harness.packs import open_pack
from tests.harness.wording import says


@pytest.fixture
async def admins_chat(group, teacher):
    admins_chat = await packs.packs_of(group, teacher)
    await packs.add(admins_chat, teacher, packs.quiz(count=18))
    return admins_chat


async def miss_and_flag(group, pupil):
    await group.say(pupil, "/senior")
    chat = await group.follow(pupil, "button-play-in-private", group.last)
    question = (await chat.state()).question
    for label in (await players.wrong_letter(chat), "button-flag", "button-next"):
        await chat.press(pupil, label)
    return question


async def test_admins_hear_of_a_flag_though_the_group_is_just_becoming_a_supergroup(world, teacher, pupil):
    group = world.group([teacher, pupil], admins=[teacher], supergroup=False)
    await packs.add(admins_chat := await packs.packs_of(group, teacher), teacher, packs.quiz(count=18))
    await group.say(pupil, "/senior")
    chat = await group.follow(pupil, "button-play-in-private", group.last)
    await chat.press(pupil, await players.wrong_letter(chat))
    world.telegram.faults.hold_updates(3)
    world.telegram.migrate(group.chat)

    await chat.press(pupil, "button-flag")
    await world.wait(GATHERING + 1)

    assert says(admins_chat.last.text, "flag-news-pack", title="История", count=1)


async def test_a_flag_leads_to_the_editor_and_the_mistake_follows_the_edit(
    world, group, admins_chat, teacher, pupil
):
    await miss_and_flag(group, pupil)
    await world.wait(GATHERING + 1)
    assert says(admins_chat.last.text, "flag-news-pack", title="История", count=1)

    for label in ("История", "button-edit-answer", "B", "button-edit-question"):
        await admins_chat.choose(teacher, label)
    await admins_chat.say(teacher, "Исправленный вопрос?")

    assert says(admins_chat.last.text, "flag-heading", count=1)
    chat = world.private(pupil)
    await chat.say(pupil, "/practice")
    assert "Исправленный вопрос?" in chat.last.text
    await chat.choose(pupil, "A")
    assert "мимо ✅" in chat.last.text


async def test_a_replacement_keeps_flags_retirements_and_mistakes(world, group, admins_chat, teacher, pupil):
    for _ in range(3):
        await miss_and_flag(group, pupil)
    await open_pack(admins_chat, teacher, "История", "button-flags", "button-retire", "button-edit-question")
    await admins_chat.say(teacher, "Исправленный вопрос?")
    questions = await packs.exported(admins_chat, teacher, "История")
    own_export = ("экспорт.json", admins_chat.last.document.content)
    reworded = [{**each, "question": each["question"] + " Подумайте."} for each in questions]

    for file in (own_export, packs.quiz(questions=reworded)):
        await packs.add(admins_chat, teacher, file)
        page = await open_pack(admins_chat, teacher, "История")
        assert says(page.text, "pack-flagged", count=2)
        assert says(page.text, "pack-retired", count=1)

    await world.private(pupil).say(pupil, "/practice")
    assert says(world.private(pupil).last.text, "practice-heading", rungs=2)
    assert "Подумайте" in world.private(pupil).last.text
    await packs.add(
        admins_chat, teacher, packs.quiz(questions=json.loads(packs.quiz(count=40)[1])["questions"][20:])
    )
    page = await open_pack(admins_chat, teacher, "История")
    assert not says(page.text, "pack-flagged")
    assert not says(page.text, "pack-retired")


def asked(text, *options):
    return Choice(text, options, options[0], level="easy")


def test_a_question_is_matched_only_where_there_is_no_doubt():
    reworded = asked("Кто громко лает?", "пёс", "кот").known_as(asked("Кто лает?", "пёс", "кот").id)
    old = [reworded, asked("Столица Перу?", "Лима", "Кито"), asked("Луна — спутник Земли?", "Да", "Нет")]
    old += [asked("Кит — это зверь?", "Да", "Нет")]
    new = [asked("Кто громко лает?", "пёс", "кот"), asked("Столица Перу?", "Лима", "Куско"), old[2]]
    new += [asked("Волга впадает в Каспий?", "Да", "Нет"), asked("Кто лает?", "пёс", "кот")]

    ids = [question.id for question in with_old_ids(old, new)]

    assert ids[:3] == [question.id for question in old[:3]]
    assert len({*ids[3:]} - {question.id for question in old}) == 2


async def test_an_admin_hears_of_new_flags_at_most_once_a_day(world, group, admins_chat, teacher, pupil):
    def told():
        return sum(says(message.text, "flag-news") for message in admins_chat.messages)

    for _ in range(2):
        await miss_and_flag(group, pupil)
        await world.wait(3600)
    assert told() == 1
    await world.wait(3 * DAY)
    assert told() == 2

    await miss_and_flag(group, pupil)
    group.chat.admins.remove(teacher)
    await world.wait(2 * DAY)
    assert told() == 2
    assert not says(group.text, "flag-news")


async def test_a_flag_on_ones_own_pack_offers_the_editor_at_once(world, pupil):
    chat = world.private(pupil)
    await packs.add(chat, pupil, packs.quiz())
    await chat.say(pupil, "/senior")
    await chat.press(pupil, "button-start")
    await chat.press(pupil, await players.wrong_letter(chat))

    await chat.press(pupil, "button-flag")
    await chat.choose(pupil, "button-mend")

    assert says(chat.last.text, "flag-heading", title="История")
