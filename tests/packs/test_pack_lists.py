import json

import pytest

from tests.harness import packs, players
from tests.harness.packs import open_pack
from tests.harness.room import button
from tests.harness.wording import says, worded


@pytest.fixture
async def chat(group, teacher):
    return await packs.packs_of(group, teacher)


async def test_a_teachers_words_come_up_in_her_group_alone(world, group, chat, teacher, pupil):
    assert says(chat.last.text, "packs-heading", whose=worded("packs-of-group", title="Друзья"))
    await packs.add(chat, teacher, packs.words())
    other = world.group([pupil])

    await group.start("/wonder", [pupil])
    await other.start("/wonder", [pupil])

    assert await players.the_word(group) in packs.WORDS
    assert "Загадка номер" not in other.text
    assert not any(word in group.text for word in packs.WORDS)


async def test_senior_in_her_group_links_each_pupil_to_her_quiz(world, group, chat, teacher, pupil):
    await packs.add(chat, teacher, packs.quiz())
    await group.say(teacher, "/senior")
    link = group.last

    quiz = await group.follow(pupil, "button-play-in-private", link)
    outsider = await group.follow(world.person("Чужой"), "button-play-in-private", link)

    assert all("История" in question.text for question in (await quiz.state()).questions)
    assert says(outsider.last.text, "solo-not-a-member")


async def test_anyone_else_is_told_no_and_shown_their_id(group, chat, pupil):
    private = await group.follow(pupil, "button-manage-packs", group.last)
    await group.say(pupil, "/packs")

    assert says(private.last.text, "packs-not-admin", id=pupil.id)
    assert says(group.last.text, "packs-not-admin", id=pupil.id)
    assert group.last.buttons == private.last.buttons == []


async def test_rights_are_checked_again_at_each_press(group, chat, teacher):
    shelf = chat.last
    await chat.say(teacher, document=packs.words())

    group.chat.admins.remove(teacher)

    assert says(await chat.choose(teacher, "button-upload-add"), "packs-not-admin")
    assert says(await chat.press(teacher, "Программирование", shelf), "packs-not-admin")


async def test_a_groups_admin_cannot_reach_the_bots_packs(world, chat, teacher):
    operator = world.operator()
    await packs.add(await packs.for_everyone(world), operator, packs.quiz())
    await open_pack(chat, teacher, "История")
    _, owner, _, pack, _ = button(chat.last, "button-pack-off").data.split(":")
    before = len(chat.messages)

    for do in ("export", "workbook", "copy", "delete"):
        assert await chat.press_data(teacher, f"p:{owner}:{do}:{pack}:", chat.last)
    for data in (f"p:0:delete:{pack}:", "p:0:shelf:0:", f"pe:{owner}:all:{pack}::", f"pe:0:all:{pack}::"):
        assert await chat.press_data(teacher, data, chat.last)

    assert len(chat.messages) == before
    await open_pack(chat, teacher, "История")


async def test_a_built_in_pack_is_switched_off_for_one_group_and_on_again(world, group, chat, teacher):
    await open_pack(chat, teacher, "Обо всём")
    await packs.choose(chat, teacher, "button-pack-off")
    await group.say(teacher, "/wonder")

    assert says(await group.press(teacher, "button-start"), "too-few-questions", needed=2, available=0, own=0)
    await world.group([teacher]).start("/wonder", [teacher])

    await chat.choose(teacher, "button-pack-on")
    assert await group.press(teacher, "button-start") == worded("lobby-started")


async def test_a_pack_too_small_for_a_game_says_what_is_missing(world):
    operator = world.operator()
    chat = await packs.for_everyone(world)
    await packs.add(chat, operator, packs.quiz(count=9))
    await open_pack(chat, operator, "Программирование", "button-pack-off")

    await chat.say(operator, "/senior")

    assert says(chat.last.text, "too-few-questions", needed=15, available=9, own=1)


async def test_a_short_pack_that_is_picked_is_played_whole_each_time(group, chat, teacher, pupil):
    await packs.add(chat, teacher, packs.quiz(count=10))
    await group.say(pupil, "/senior")
    quiz = await group.follow(pupil, "button-play-in-private", group.last)
    await quiz.press(pupil, "История")

    for label in ("button-start", "button-again"):
        assert await quiz.press(pupil, label) == worded("lobby-started")
        questions = (await quiz.state()).questions
        assert sum("История" in question.text for question in questions) == 10
        assert [each.level for each in questions] == ["easy"] * 5 + ["medium"] * 5 + ["hard"] * 5
        await players.answer_right(quiz, 15)


async def test_so_is_a_short_pack_of_words(group, chat, teacher):
    await packs.add(chat, teacher, ("Урок.txt", "Часть речи, обозначающая действие? — ГЛАГОЛ".encode()))

    await group.start("/wonder", [teacher], "button-packs", "Урок")

    owners = [drawn.owner for drawn in (await group.table()).drawn.values()]
    assert owners == [group.chat.id, 0]


@pytest.mark.parametrize("way", ["link", "again"])
async def test_a_player_is_told_when_the_groups_pack_is_off(group, chat, teacher, pupil, way):
    await packs.add(chat, teacher, packs.quiz())
    await group.say(teacher, "/senior")
    quiz = await group.follow(pupil, "button-play-in-private", group.last)
    await quiz.say(pupil, "/stop")
    assert not says(quiz.text, "solo-pack-off")
    await open_pack(chat, teacher, "История", "button-pack-off")

    await (
        group.follow(pupil, "button-play-in-private", group.last)
        if way == "link"
        else quiz.press(pupil, "button-again")
    )

    assert says(quiz.messages[-2].text, "solo-pack-off")
    assert says(quiz.last.text, "senior-heading", rung=1)


async def test_a_lobby_picks_among_several_packs(group, chat, teacher):
    await packs.add(chat, teacher, packs.words())

    await group.start("/wonder", [teacher], "button-packs", "Обо всём")

    assert await players.the_word(group) not in packs.WORDS


async def test_export_then_upload_gives_the_same_pack(chat, teacher):
    name, original = packs.quiz()
    await packs.add(chat, teacher, (name, original))
    exported = []
    for _ in range(2):
        await open_pack(chat, teacher, "История")
        await packs.choose(chat, teacher, "button-pack-export")
        exported.append(chat.last.document.content)
        await packs.add(chat, teacher, ("другое имя.json", exported[-1]))

    assert exported[0] == exported[1]
    assert json.loads(exported[0]) == json.loads(original)


@pytest.mark.parametrize("template", ["senior-template", "wonder-template"])
async def test_a_template_can_be_uploaded_as_it_is(chat, teacher, template):
    for label in ("button-templates", template):
        await chat.choose(teacher, label)
    file = chat.last.document

    await chat.say(teacher, document=(file.name, file.content))

    assert not says(chat.last.text, "upload-skipped")
    assert says(await chat.choose(teacher, "button-upload-add"), "upload-added-toast")


async def test_a_pack_deleted_in_mid_game_does_not_break_the_game(world, group, chat, teacher, pupil):
    await packs.add(chat, teacher, packs.quiz())
    await group.say(pupil, "/senior")
    quiz = await group.follow(pupil, "button-play-in-private", group.last)
    await players.answer_right(quiz, 3)

    await open_pack(chat, teacher, "История")
    await packs.choose(chat, teacher, "button-pack-delete")
    assert says(chat.last.text, "pack-confirm-deletion", title="История")
    await chat.choose(teacher, "button-pack-delete-for-good")
    assert await world.redis.keys("*:pack:*") == []
    await players.answer_right(quiz, 12)

    assert "История" not in chat.last.text
    assert says(quiz.last.text, "senior-winnings", rank=worded("senior-rank-senior"))


async def test_a_replaced_pack_stays_switched_off(chat, teacher):
    await packs.add(chat, teacher, packs.quiz())
    await open_pack(chat, teacher, "История")
    await packs.choose(chat, teacher, "button-pack-off")

    await packs.add(chat, teacher, packs.quiz(count=16))
    assert says(chat.last.text, "upload-still-off")
    assert not says(chat.last.text, "upload-play-group")
    await chat.say(teacher, "/packs")

    assert says(chat.last.text, "pack-off", title="История", origin="own")


async def test_a_small_pack_is_made_up_from_the_others(group, chat, teacher, pupil):
    await chat.say(teacher, document=packs.quiz(count=10))
    assert not says(chat.last.text, "upload-too-few")
    await chat.choose(teacher, "button-upload-add")
    await group.say(pupil, "/senior")
    quiz = await group.follow(pupil, "button-play-in-private", group.last)

    await quiz.press(pupil, "button-start")

    assert sum("История" in question.text for question in (await quiz.state()).questions) == 10


async def test_a_small_pack_for_the_whole_bot_is_warned_of(world):
    operator = world.operator()
    await (await packs.for_everyone(world)).say(operator, document=packs.quiz(count=10))

    assert says(world.private(operator).last.text, "upload-too-few", needed=15)


async def test_a_file_goes_to_the_shelf_that_was_last_pressed_on(world, group, chat, teacher):
    first = chat.last
    other = world.group([teacher], admins=[teacher])
    other.chat.title = "Другие"
    await packs.packs_of(other, teacher)

    await chat.press(teacher, "Программирование", first)
    await chat.say(teacher, document=packs.words())

    assert says(chat.last.text, "upload-where", whose=worded("packs-of-group", title="Друзья"))
