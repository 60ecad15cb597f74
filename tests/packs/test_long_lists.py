"""A pack list at its fullest."""

from dataclasses import replace

import pytest

from bot.app import FEATURES
from bot.packs.library.builtin import info_of
from bot.packs.library.contents import Contents
from bot.packs.library.pack_lists import PACK_LIST
from bot.packs.library.stored_form import stored_form
from bot.questions.pack import QUIZ_PACK, Pack
from bot.records import screens
from bot.records.leaders import Standing
from bot.records.ranking import Ranking
from bot.store.change import Change
from bot.store.values import Value
from bot.ui.board import TEXT_LENGTH
from bot.ui.html import length
from bot.ui.texts import texts_in
from engines.questions import LEVELS, Choice
from tests.harness import packs, study
from tests.harness.wording import says, worded


def title(number):
    return f"{'Алгебра' if number % 8 == 0 else 'Счёт'} {number:03}"


async def fill(world, owner, count):
    """Past the importer, which would take minutes."""
    contents, infos = Contents(world.store), []
    for number in range(count):
        questions = tuple(
            Choice(f"{title(number)}: № {at}?", (f"верно {at}", "а", "б", "в"), f"верно {at}", level=level)
            for at, level in enumerate(LEVELS)
        )
        pack, name = Pack(QUIZ_PACK, title(number), "ru", questions), f"pack{number:06}"
        await contents.put_preview(name, stored_form(pack))
        await contents.keep(name, owner)
        infos.append(info_of(pack, name, name))
    stored, change = await PACK_LIST.read(world.store, owner), Change(owner, world.time)
    stored.replace(change, replace(stored.value, packs=tuple(infos)))
    await world.store.chats.commit(change)


def titles_on(message):
    labels = [each.text.lstrip("✅✓📚 ") for each in message.buttons]
    return [each for each in labels if each.startswith(("Алгебра", "Счёт"))]


@pytest.fixture
async def group(world, teacher):
    group = world.group(world.people(1), admins=[teacher])
    await fill(world, group.chat.id, 200)
    return group


async def test_the_200th_pack_is_taken_and_the_next_is_not(world, teacher):
    group = world.group([], admins=[teacher])
    await fill(world, group.chat.id, 199)
    chat = await packs.packs_of(group, teacher)
    await packs.add(chat, teacher, packs.quiz())
    await chat.say(teacher, document=packs.words())

    assert says(await chat.choose(teacher, "button-upload-add"), "upload-over-quota", packs=200)


async def pack_list(group, teacher):
    return await packs.packs_of(group, teacher)


async def live_quiz(group, teacher):
    await group.open("/quiz", [teacher], "button-packs")
    return group


async def solo_quiz(group, teacher):
    await group.say(teacher, "/senior")
    chat = await group.follow(teacher, "button-play-in-private", group.last)
    await chat.choose(teacher, "button-adjust")
    return chat


async def training(group, teacher):
    await group.say(teacher, "/train")
    chat = await group.follow(teacher, "button-play-in-private", group.last)
    await chat.choose(teacher, "button-other-pack")
    return chat


async def homework(group, teacher):
    await group.say(teacher, "/homework")
    chat = await group.follow(teacher, "button-set-homework", group.last)
    await chat.choose(teacher, "button-packs")
    return chat


@pytest.mark.parametrize("opened", [pack_list, live_quiz, solo_quiz, training, homework])
async def test_every_pack_is_reached_ten_at_a_time_and_the_newest_first(group, teacher, opened):
    room = await opened(group, teacher)
    pages = [titles_on(room.last)]
    for _ in range(19):
        await room.choose(teacher, "▶️")
        pages.append(titles_on(room.last))

    assert [each for page in pages for each in page] == [title(number) for number in range(199, -1, -1)]
    assert max(map(len, pages)) == 10


async def test_a_choice_outlives_a_page_turn_and_its_picker_opens_where_it_is(group, teacher):
    chat = await homework(group, teacher)
    for label in ("⏩", title(145), "button-packs"):
        await chat.choose(teacher, label)
    assert title(145) in titles_on(chat.last)

    for label in ("◀️", "button-back", "button-set-homework"):
        await chat.choose(teacher, label)

    assert title(145) in study.post_in(group).text


async def test_a_lobby_goes_round_to_the_last_page_and_plays_what_is_chosen(group, teacher):
    await live_quiz(group, teacher)
    await group.press(teacher, "◀️")
    assert group.offers("Программирование")
    for label in ("◀️", title(3), "button-start"):
        await group.press(teacher, label)

    assert {drawn.pack for drawn in (await group.table()).drawn.values()} == {"pack000003"}


async def test_training_keeps_its_pack_through_a_page_turn(group, teacher):
    chat = await training(group, teacher)
    for label in ("▶️", title(185), "button-other-pack", "▶️", "button-back", "button-start"):
        await chat.choose(teacher, label)

    assert f"{title(185)}: №" in chat.last.text


async def test_back_from_a_pack_leads_to_its_page_of_the_list(group, teacher):
    chat = await pack_list(group, teacher)
    for label in ("⏩", title(145), "button-back"):
        await chat.choose(teacher, label)

    assert title(145) in titles_on(chat.last)


async def test_packs_are_found_by_parts_of_their_titles(group, teacher):
    chat = await pack_list(group, teacher)
    await chat.say(teacher, "/packs алгеб")
    assert says(chat.last.text, "search-found", query="алгеб", count=25)
    await chat.choose(teacher, "◀️")
    assert titles_on(chat.last) == [title(number) for number in (32, 24, 16, 8, 0)]

    await chat.say(teacher, "/packs 017 СЧЕТ")
    assert titles_on(chat.last) == [title(17)]
    await chat.say(teacher, "/packs <b>химия")
    assert says(chat.last.text, "search-found", query="<b>химия", count=0)
    await chat.choose(teacher, "button-all-packs")
    assert title(199) in titles_on(chat.last)


async def test_a_game_on_all_packs_avoids_homework_without_reading_them_all(group, teacher, monkeypatch):
    await study.set_homework(group, teacher)
    read, whole, get = [], Contents.whole, Value.get

    async def noted_whole(self, pack):
        read.append("pack")
        return await whole(self, pack)

    async def noted_get(self, store, chat):
        read.append(self)
        return await get(self, store, chat)

    chat = await solo_quiz(group, teacher)
    monkeypatch.setattr(Contents, "whole", noted_whole)
    monkeypatch.setattr(Value, "get", noted_get)
    assert await chat.press(teacher, "button-start") == worded("lobby-started")

    assert not any(title(199) in each.text for each in (await chat.state()).questions)
    assert read.count("pack") <= 1
    assert read.count(PACK_LIST) < 20


async def test_a_draw_that_meets_homework_is_made_again_from_the_other_packs(world, teacher):
    group = world.group(world.people(1), admins=[teacher])
    await fill(world, group.chat.id, 6)
    await study.set_homework(group, teacher)
    chat = await solo_quiz(group, teacher)

    await chat.press(teacher, "button-start")

    drawn = (await chat.table()).drawn.values()
    assert sorted(each.pack for each in drawn) == [f"pack{number:06}" for number in range(5) for _ in LEVELS]


def test_a_top_of_200_packs_fits_its_message():
    standings, entry = [("Анна", Standing(games=1, wins=1))], FEATURES.of(Ranking)[0].entry
    contests = [screens.Contest(title(number), entry, standings) for number in range(200)]

    text = screens.top(texts_in("ru"), contests, "ever").text

    assert title(0) in text
    assert TEXT_LENGTH - 100 < length(text) <= TEXT_LENGTH
