"""Messages that should not be in the chat are taken away, and no others."""

import pytest

from bot.core import files
from bot.delivery.pace import MOST_SUSPECTS
from bot.delivery.strays import DELETE_IF_OWN
from bot.sandbox.faults import Drop, RetryAfter, ServerError
from bot.store import backup
from bot.store.change import Change, Job
from bot.telegram.shared_ids import REMEMBERED, SharedIds
from bot.ui.board import Document
from tests.harness import players
from tests.harness.wording import says

SENDS = ("sendMessage", "sendPhoto")


@pytest.mark.parametrize("settings", [{}, {"pictures": True}, {"pacing": True}], ids=str)
async def test_the_copy_that_a_lost_answer_leaves_is_deleted(open_world, settings):
    world = await open_world(**settings)
    group = await players.zelen(world)
    await world.wait(10)
    world.telegram.faults.script(SENDS, Drop(after=True), times=2)

    await group.say(group.mover, "/board")
    await world.wait(15)

    assert sum(call.took_effect and not call.status for call in world.calls(*SENDS)) == 2
    assert group.messages == [group.board]


async def test_the_copy_that_a_crash_leaves_is_deleted(world, monkeypatch):
    group, queue = await players.zelen(world), world.store.queue
    release = queue.release

    async def die_before_storing(lease, change):
        return None if lease.job == Job("deliver", group.chat.id) else await release(lease, change)

    monkeypatch.setattr(queue, "release", die_before_storing)
    await group.say(group.mover, "/board")
    assert len(group.messages) == 2
    await world.restart()

    assert group.messages == [group.board]


async def test_the_copy_of_a_reply_without_buttons_is_deleted(world):
    group = await players.zelen(world)
    world.telegram.faults.script(SENDS, Drop(after=True))

    await group.say(group.mover, "/stats")
    await world.wait(2)

    assert len(group.messages) == 2
    assert says(group.last.text, "stats-empty")


@pytest.mark.parametrize("after", [True, False])
async def test_the_search_spares_people_files_and_earlier_messages(world, after):
    group = await players.zelen(world, bot_is_admin=True)
    await group.say(group.mover, "/stats")
    stats = group.last
    world.telegram.faults.script(SENDS, Drop(after=after))

    asked = await group.say(group.mover, "/board")
    chatter = await group.say(group.mover, "ну?")
    await files.send(world.app.services, group.chat.id, "Отчёт", Document("report.txt", "1"))
    report = group.last
    await world.wait(2)

    assert group.chat.messages[-5:] == [stats, asked, chatter, report, group.board]
    assert (says(stats.text, "stats-empty"), report.text) == (True, "Отчёт")


async def test_a_deletion_outlasts_failures_and_a_restart(world):
    group = await players.zelen(world)
    old = group.board
    world.telegram.faults.script("deleteMessage", ServerError(), times=5)

    await group.say(group.mover, "/board")
    await world.restart()
    assert not old.deleted
    await world.wait(15)

    assert old.deleted


async def test_a_press_on_a_copy_that_was_not_found_counts_and_deletes_it(world):
    group = await players.zelen(world)
    world.telegram.faults.script(SENDS, Drop(after=True))
    await group.say(group.mover, "/board")
    for _ in range(5):
        await group.say(group.mover, "ну?")
    await world.wait(2)
    copy, board = group.messages

    await group.press_data(group.mover, players.cards(copy)[0].data, copy)

    assert group.messages == [board]
    assert says(board.text, "zelen-card-taken")


async def test_a_late_press_does_not_delete_the_board_that_closed_a_round(world):
    people = world.people(3)
    group = world.group(people)
    await group.start("/wonder", people)
    closing, spin = group.board, players.moves(group.board, "spin")[0].data
    await players.name_the_word(group)
    assert group.board.id > closing.id

    await group.press_data(group.mover, spin, closing)

    assert not closing.deleted


@pytest.fixture(params=["private", "basic group"])
async def room(request, world):
    """A game in a chat that shares its message ids with others."""
    if request.param == "basic group":
        return await players.zelen(world, supergroup=False, bot_is_admin=True)
    room = world.private(anna := world.person())
    await room.start("/zelen", [anna])
    return room


async def others_talk(world, count):
    """Returns their messages and the bot's answers."""
    chats = [world.private(person) for person in world.people(count)]
    for chat in chats:
        await chat.say(chat.mover, "/help")
    return [message for chat in chats for message in chat.chat.messages]


def another_replica_talks(world, count):
    """It takes ids that this bot never sees."""
    chat = world.telegram.private_chat(world.person("Вера"))
    for _ in range(count):
        world.telegram.publish(world.telegram.draft(chat, world.telegram.bot))


async def lose_an_answer(room):
    room.world.telegram.faults.script(SENDS, Drop(after=True), chat=room.chat)
    await room.say(room.mover, "/board")
    return room.last


def looked_at(room):
    return [call.params["message_id"] for call in room.world.calls("editMessageReplyMarkup", chat=room)]


async def test_a_copy_is_found_among_other_chats_ids_and_none_of_those_is_tried(world, room):
    others = await others_talk(world, 5)
    copy = await lose_an_answer(room)
    others += await others_talk(world, 10)

    await world.wait(2)

    assert room.board.id - copy.id > 20
    assert room.messages == [room.board]
    assert looked_at(room) == [copy.id]
    assert not any(message.deleted or message.edit_date for message in others)


async def test_ids_that_were_given_out_before_the_send_do_not_hide_its_copy(world, room):
    another_replica_talks(world, 20)
    copy = await lose_an_answer(room)
    await others_talk(world, 5)

    await world.wait(2)

    assert (copy.deleted, looked_at(room)) == (True, [copy.id])


async def test_no_call_is_spent_on_a_copy_among_many_unknown_ids(world, room):
    copy = await lose_an_answer(room)
    another_replica_talks(world, 20)

    await world.wait(2)

    assert room.messages == [copy, room.board]
    assert looked_at(room) == []


async def test_among_shared_ids_the_search_spares_people_files_and_earlier_messages(world, room):
    await room.say(room.mover, "/help")
    earlier = room.last
    copy = await lose_an_answer(room)
    chatter = await room.say(room.mover, "/nothing@other_bot")
    await files.send(world.app.services, room.chat.id, "Отчёт", Document("report.txt", "1"))
    report = room.last
    await others_talk(world, 5)

    await world.wait(2)

    assert copy.deleted
    assert not any(message.deleted or message.edit_date for message in (earlier, chatter, report))


async def test_the_copy_that_a_crash_leaves_is_found_though_the_ids_before_it_are_forgotten(
    world, room, monkeypatch
):
    await others_talk(world, 10)
    queue, release = world.store.queue, world.store.queue.release

    async def die_before_storing(lease, change):
        return None if lease.job == Job("deliver", room.chat.id) else await release(lease, change)

    monkeypatch.setattr(queue, "release", die_before_storing)
    await room.say(room.mover, "/board")
    assert len(room.messages) == 2
    await world.restart()

    assert room.messages == [room.board]
    assert len(looked_at(room)) <= MOST_SUSPECTS


async def test_a_send_that_telegram_refused_starts_no_search(world, room):
    world.telegram.faults.script(SENDS, RetryAfter(1), chat=room.chat)

    await room.say(room.mover, "/board")
    another_replica_talks(world, 3)
    await world.wait(2)

    assert (room.messages, looked_at(room)) == ([room.board], [])


async def test_a_backup_taken_in_mid_send_does_not_cost_later_messages_when_it_is_restored(
    world, room, tmp_path
):
    await lose_an_answer(room)
    await backup.back_up(world.redis, tmp_path / "backup", ())
    await world.wait(2)
    await room.say(room.mover, "/stats")
    later = room.last

    await world.stop()
    await backup.restore(world.redis, tmp_path / "backup", (), overwrite=True)
    await world.restart()
    await world.wait(2)

    assert later in room.messages
    assert not later.edit_date


async def test_an_id_that_turns_out_to_be_another_chats_is_not_tried(world, room):
    theirs, *_ = await others_talk(world, 1)
    change = Change(room.chat.id, world.now())
    change.schedule(DELETE_IF_OWN, theirs.id)
    change.schedule(DELETE_IF_OWN, theirs.id + 100)

    await world.store.chats.commit(change)
    await world.wait(1)

    assert looked_at(room) == [theirs.id + 100]


def test_only_the_latest_shared_ids_are_remembered():
    seen = SharedIds()

    for message in range(1, REMEMBERED + 2):
        seen.note(7, message)

    assert [seen.is_elsewhere(8, message) for message in (1, 2)] == [False, True]
    assert not seen.is_elsewhere(-1_001_000_000_001, 2)
