from bot.packs.library import pack_list
from bot.packs.library.pack_list import Quota
from bot.store import backup
from tests.harness import packs, players
from tests.harness.packs import open_pack
from tests.harness.room import button
from tests.harness.wording import says, worded

OWN, BOT = worded("packs-of-own"), worded("packs-of-bot")
GROUP = worded("packs-of-group", title="Друзья")


async def test_anyone_keeps_a_pack_and_plays_it_alone_outside_the_public_top(world, chat, anna):
    await chat.say(anna, document=packs.quiz())
    assert [each.text for each in chat.last.buttons] == ["Добавить", "Отмена"]
    await chat.choose(anna, "button-upload-add")
    await chat.say(anna, "/packs")
    assert says(chat.last.text, "packs-heading", whose=OWN)
    assert "ADMIN_IDS" not in chat.text

    await chat.say(anna, "/senior")
    await chat.press(anna, "button-start")
    assert all("История" in question.text for question in (await chat.state()).questions)
    await players.answer_right(chat, 5)
    await chat.say(anna, "/stop")

    boris = world.person("Борис")
    his = world.private(boris)
    for command in ("/top", "/senior", f"/start packs_{anna.id}"):
        await his.say(boris, command)
    assert says(his.last.text, "packs-not-yours")
    assert "Анна" not in his.text
    assert "История" not in his.text


async def test_own_packs_have_a_quota_and_go_with_forget(world, chat, anna, monkeypatch):
    monkeypatch.setattr(pack_list, "OWN_QUOTA", Quota(packs=1, questions=100, megabytes=1))
    await packs.add(chat, anna, packs.quiz())
    await chat.say(anna, document=packs.words())
    assert says(await chat.choose(anna, "button-upload-add"), "upload-over-quota", packs=1)

    await chat.say(anna, "/forget")
    await chat.choose(anna, "button-forget")

    assert await world.redis.keys("*:pack:*") == []
    assert not await world.redis.hexists("ig1:{0}:pack-bytes", f"by:{anna.id}")
    await chat.say(anna, "/packs")
    assert says(chat.last.text, "packs-none")


async def test_an_own_pack_and_its_edits_come_back_from_a_backup(world, chat, anna, tmp_path):
    await packs.add(chat, anna, packs.quiz())
    await open_pack(chat, anna, "История", "button-questions", "1", "button-edit-question")
    await chat.say(anna, "Кто лает?")
    await backup.back_up(world.redis, tmp_path / "backup", ())
    await chat.say(anna, "/forget")
    await chat.choose(anna, "button-forget")

    await backup.restore(world.redis, tmp_path / "backup", (), overwrite=True)
    await world.restart()
    await world.wait(49 * 3600)

    questions = await packs.exported(chat, anna, "История")
    assert (len(questions), questions[0]["question"]) == (15, "Кто лает?")


async def test_a_pack_is_copied_to_a_group_while_its_owner_is_an_admin_there(world, chat, anna):
    await packs.add(chat, anna, packs.words())
    page = await open_pack(chat, anna, "Урок")
    assert says(await packs.choose(chat, anna, "button-pack-copy"), "copy-no-groups")
    group = world.group([anna], admins=[anna])
    await group.say(anna, "/packs")

    await chat.press(anna, "button-pack-copy", page)
    assert says(chat.last.text, "upload-where", whose=GROUP)
    group.chat.admins.remove(anna)
    assert says(await chat.choose(anna, "button-upload-add"), "packs-not-admin")
    group.chat.admins.append(anna)
    await chat.choose(anna, "button-upload-add")
    for label in ("button-pack-delete", "button-pack-delete-for-good"):
        await chat.press(anna, label, page)
    await world.wait(49 * 3600)

    await group.start("/wonder", [anna])
    assert await players.the_word(group) in packs.WORDS


async def test_a_preview_asks_where_and_its_success_leads_there(world):
    operator = world.operator()
    chat, group = world.private(operator), world.group([operator], admins=[operator])
    await group.say(operator, "/packs")
    await chat.say(operator, document=packs.words())
    assert says(chat.last.text, "upload-where", whose=GROUP)
    await chat.say(operator, "/start packs_0")
    await chat.say(operator, document=packs.quiz())
    assert says(chat.last.text, "upload-reach-bot")
    assert button(chat.last, "button-owner-own")

    await chat.choose(operator, "Друзья")
    assert says(chat.last.text, "upload-where", whose=GROUP)
    await chat.choose(operator, "button-upload-add")

    success = chat.last
    assert says(success.text, "upload-added", whose=GROUP)
    assert button(success, "button-set-homework")
    await chat.say(operator, f"/start play_senior_{group.chat.id}")
    assert {drawn.owner for drawn in (await chat.table()).drawn.values()} == {group.chat.id}
    await chat.say(operator, "/packs")
    assert says(chat.last.text, "packs-heading", whose=GROUP)
    for label in ("button-owners", "button-owner-bot"):
        await chat.choose(operator, label)
    assert says(chat.last.text, "packs-heading", whose=BOT)
    assert "История" not in chat.last.text


async def test_a_former_admins_file_is_offered_as_their_own(world, chat, anna):
    group = world.group([anna], admins=[anna])
    await packs.packs_of(group, anna)
    group.chat.admins.remove(anna)

    await chat.say(anna, document=packs.words())

    assert says(chat.last.text, "upload-where", whose=OWN)
    assert says(await chat.choose(anna, "Друзья"), "packs-not-admin")
