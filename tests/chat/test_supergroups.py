"""A group becomes a supergroup, and people go on acting before the bot is told."""

import pytest

from bot.store.keys import ChatKeys
from tests.harness import packs, players
from tests.harness.players import zelen
from tests.harness.wording import says


def upgrade_unannounced(group):
    telegram = group.world.telegram
    telegram.faults.hold_updates(3)
    group.chat = telegram.migrate(group.chat)


async def announce(world):
    world.telegram.faults.release_updates()
    await world.settle()


@pytest.fixture
async def group(world):
    return await zelen(world, supergroup=False)


@pytest.fixture
def anna(group):
    return group.chat.admins[0]


async def test_packs_from_before_and_after_the_upgrade_are_all_kept(world, group, anna):
    chat = await packs.packs_of(group, anna)
    for title in ("Урок", "Тёзка"):
        await packs.add(chat, anna, packs.words(title))
    upgrade_unannounced(group)
    await packs.packs_of(group, anna)
    for title in ("Новый", "Тёзка"):
        await packs.add(chat, anna, packs.words(title))

    await announce(world)

    await chat.say(anna, "/packs")
    assert [chat.last.text.count(title) for title in ("Урок", "Новый", "Тёзка")] == [1, 1, 2]


async def test_an_admin_is_one_in_private_meanwhile_and_nobody_else_becomes_one(world, group, anna):
    chat, boris, old = await packs.packs_of(group, anna), group.chat.members[1], group.chat.id
    await packs.add(chat, anna, packs.words("Урок"))
    upgrade_unannounced(group)

    await packs.add(chat, anna, packs.words("Новый"))
    await chat.say(anna, "/packs")
    await (other := world.private(boris)).say(boris, f"/start packs_{old}")

    assert "Урок" in chat.last.text
    assert says(other.last.text, "packs-not-admin")
    await announce(world)
    await packs.packs_of(group, anna)
    assert [chat.last.text.count(title) for title in ("Урок", "Новый")] == [1, 1]


async def test_settings_from_before_and_after_are_merged(world, group, anna):
    await group.say(anna, "/settings")
    await group.choose(anna, "300")
    upgrade_unannounced(group)
    await group.say(anna, "/settings")
    await group.choose(anna, "English")

    await announce(world)

    await group.say(anna, "/settings")
    assert says(group.last.text, "settings-clock", lang="en", seconds=300)


async def test_games_finished_before_and_after_both_count(world, group, anna):
    await players.play_zelen(group)
    upgrade_unannounced(group)
    await group.start("/zelen", group.chat.members)
    await players.play_zelen(group)

    await announce(world)

    await group.say(anna, "/top")
    assert says(group.last.text, "top-wins", name="Анна", games=2)


async def test_a_leave_that_overtakes_the_notice_counts_once_it_comes(world, group):
    upgrade_unannounced(group)
    await group.say(group.chat.members[1], "/leave")

    await announce(world)

    assert says(group.board.text, "table-away", names="Борис")


async def test_the_game_in_play_takes_the_place_of_a_lobby_opened_meanwhile(world, group, anna):
    state = await group.state()
    upgrade_unannounced(group)
    await group.say(anna, "/wonder")

    await announce(world)

    assert await group.state() == state
    await players.play_zelen(group)


async def test_of_two_games_in_play_the_newer_goes_on_and_the_older_is_not_deleted(world, group, anna):
    old = group.chat.id
    upgrade_unannounced(group)
    await group.start("/wonder", [anna])

    await announce(world)

    assert (await group.table()).game == "wonder"
    assert await world.redis.keys(f"*:chat:{old}:table:0")


async def test_a_leave_counts_though_a_lobby_was_opened_before_it(world, group, anna):
    upgrade_unannounced(group)
    await group.say(anna, "/zelen")
    await group.say(group.chat.members[1], "/leave")

    await announce(world)

    assert says(group.board.text, "table-away", names="Борис")


async def test_the_old_id_keeps_its_data_while_a_backup_is_taken(world, group, anna):
    await packs.add(await packs.packs_of(group, anna), anna, packs.words())
    about = ChatKeys(group.chat.id).about
    await world.redis.set("ig1:{0}:running:backup", 1)

    world.telegram.migrate(group.chat)
    await world.settle()
    assert await world.redis.hexists(about, "shelf")
    await world.redis.delete("ig1:{0}:running:backup")
    await world.wait(11)

    assert await world.redis.hkeys(about) == ["moved"]
