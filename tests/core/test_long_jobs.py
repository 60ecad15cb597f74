"""Work is bounded by its size, and leaves room for everyone else's."""

import asyncio

import pytest

from bot.core import worker
from bot.records import batches, memory
from bot.store.change import Change, Job
from bot.study import reminders
from tests.harness import quiz
from tests.harness.wording import says
from tests.harness.world import until


@pytest.fixture
async def crowd(world):
    """Seven people have answered the one question of a quiz."""
    group, teacher, pupils = await quiz.classroom(world, pupils=7, count=1)
    await quiz.start(group, teacher)
    await quiz.answer(group, pupils)
    return group, teacher, pupils


async def test_a_job_keeps_its_lease_for_as_long_as_it_runs(world, crowd, monkeypatch):
    group, teacher, _ = crowd
    began, may_end, note = asyncio.Event(), asyncio.Event(), memory.note

    async def slowly(*arguments):
        began.set()
        await may_end.wait()
        await note(*arguments)

    monkeypatch.setattr(memory, "note", slowly)
    monkeypatch.setattr(worker, "RENEW_EVERY", 0.01)
    job = Job("settle", group.chat.id, (await group.table()).id)
    world.telegram.say(teacher, group.chat, "/stop")
    await began.wait()

    async def is_renewed():
        return await world.store.queue.leased_until(job) > world.time

    world.time += 60
    await until(is_renewed)
    by_another_replica = await world.store.queue.claim(job, world.time, 15)
    may_end.set()
    await world.settle()

    assert by_another_replica is None


async def test_a_job_that_is_cut_short_skips_the_batches_that_it_has_done(open_world, monkeypatch):
    world = await open_world(errors=True)
    group, teacher, pupils = await quiz.classroom(world, pupils=7, count=1)
    await quiz.start(group, teacher)
    await quiz.answer(group, pupils)
    visited, note = [], memory.note

    async def failing_once(tx, *arguments):
        visited.append(tx.place.chat)
        assert len(visited) != 5
        await note(tx, *arguments)

    monkeypatch.setattr(memory, "note", failing_once)
    monkeypatch.setattr(batches, "BATCH", 2)
    await world.wait(120)

    assert [visited.count(each.id) for each in pupils] == [1, 1, 1, 1, 2, 1, 1]
    await group.say(teacher, "/top")
    assert group.last.text.count("1 победа из 1") == 7


@pytest.mark.slow
async def test_overdue_reminders_are_spread_out_and_hold_up_nobody(open_world):
    world = await open_world(pacing=True)
    people = world.people(300)
    for person in people:
        world.private(person).chat.bot_status = "member"
        change = Change(person.id, world.time)
        stored = await reminders.REMINDER.read(world.store, person.id)
        stored.replace(change, reminders.Reminder(world.time + 10, "n:menu:0::"))
        change.schedule_with(reminders.REMIND, "", "", world.time + 10)
        await world.store.chats.commit(change)

    await world.restart(down_for=60)
    chat = world.private(world.person("Оля"))
    await chat.say(chat.mover, "/help")

    assert says(chat.last.text, "help-games")
    assert len(await world.redis.keys("*:replies")) < 50
    await world.wait(40)
    assert [len(world.private(each).messages) for each in people] == [1] * len(people)
