import pytest

from bot.core.bans import set_ban
from tests.harness import packs, players, study
from tests.harness.room import button
from tests.harness.store import keys_holding
from tests.harness.wording import says, worded


async def accept(chat, friend):
    """Follows the link in that chat's last message."""
    there = chat.world.private(friend)
    await there.say(friend, "/start " + chat.last.text.rpartition("?start=")[2])
    return there


@pytest.fixture
async def challenge(world):
    anna, boris = world.people(2)
    chat = await study.with_own_pack(world, anna, count=30)
    await chat.say(anna, "/train история")
    asked = await study.finish(chat, wrong=4)
    await chat.choose(anna, "button-challenge")
    return chat, boris, asked


async def test_a_friend_gets_the_same_questions_and_both_see_the_comparison(challenge):
    chat, boris, asked = challenge

    there = await accept(chat, boris)

    assert sorted(await study.finish(there, wrong=1)) == sorted(asked)
    for text in (chat.last.text, there.last.text):
        assert says(text, "challenge-entry", place=1, name="Борис", right=9, size=10)
        assert says(text, "challenge-entry", place=2, name="Анна", right=6, size=10)


async def test_a_comparisons_marks_are_in_the_order_of_the_readers_review(challenge):
    chat, boris, _ = challenge
    there = await accept(chat, boris)

    await study.finish(there, wrong=5)

    assert "🔴🔴🔴🔴🔴" in there.last.text
    assert "🔴🔴🔴🔴🟢" in chat.last.text


async def test_the_link_leads_back_to_the_one_attempt(world, challenge):
    chat, boris, _ = challenge
    link = "/start " + chat.last.text.rpartition("?start=")[2]
    there = await accept(chat, boris)
    await study.answer(there)

    await there.say(boris, link)
    assert says(there.last.text, "practice-heading", rung=2)
    await study.finish(there)
    await there.say(boris, link)

    assert says(there.last.text, "challenge-entry", name="Борис", right=10)
    assert not study.is_asking(there.last)


async def test_forgetting_takes_the_name_away_and_buys_no_second_attempt(world, challenge):
    chat, boris, _ = challenge
    link = "/start " + chat.last.text.rpartition("?start=")[2]
    there = await accept(chat, boris)
    await study.finish(there)

    await there.say(boris, "/forget")
    await there.choose(boris, "button-forget")
    await there.say(boris, link)

    assert says(there.last.text, "study-attempt-forgotten")
    assert await keys_holding(world, "Борис") == []


async def test_a_challenge_outlasts_later_training(challenge):
    chat, boris, _ = challenge
    link = "/start " + chat.last.text.rpartition("?start=")[2]
    for topic in ("git", "go", "java", "linux", "python", "sql", "сет", "осн", "алг", "еда", "кино"):
        await chat.say(chat.mover, f"/train {topic}")

    there = chat.world.private(boris)
    await there.say(boris, link)

    assert study.is_asking(there.last)


async def test_a_game_of_senior_can_be_a_challenge_too(world):
    anna, boris = world.people(2)
    chat = world.private(anna)
    await chat.say(anna, "/senior")
    await players.lose(chat, after=3)

    await chat.press(anna, "button-challenge")
    there = await accept(chat, boris)

    assert len(await study.finish(there)) == 4
    assert says(chat.last.text, "challenge-entry", place=2, name="Анна", right=3, size=4)


async def test_a_groups_questions_do_not_leave_the_group(world):
    anna, boris, stranger = world.people(3)
    group = world.group([boris], admins=[anna])
    await packs.add(await packs.packs_of(group, anna), anna, packs.quiz(count=2))
    await group.say(anna, "/train")
    chat = await group.follow(anna, "button-play-in-private", group.last)
    await chat.choose(anna, "button-start")
    await study.finish(chat)
    await chat.choose(anna, "button-challenge")

    assert says((await accept(chat, stranger)).last.text, "challenge-not-a-member")
    assert study.is_asking((await accept(chat, boris)).last)


async def test_mistakes_in_someone_elses_own_pack_cannot_be_passed_on(challenge):
    chat, boris, _ = challenge
    await study.finish(there := await accept(chat, boris), wrong=2)
    await there.say(boris, "/practice")
    await study.finish(there)

    assert worded("button-challenge") not in [each.text for each in there.last.buttons]
    made_up = button(there.last, worded("button-review")).data.replace(":review:", ":challenge:")
    assert says(await there.press_data(boris, made_up, there.last), "challenge-not-yours")


async def test_whoever_passes_a_challenge_on_gets_its_comparison(world):
    anna, boris, vera = world.people(3)
    chat = world.private(anna)
    await chat.say(anna, "/train git")
    await study.finish(chat, wrong=4)
    await chat.choose(anna, "button-challenge")
    await study.finish(there := await accept(chat, boris), wrong=1)
    await there.choose(boris, "button-challenge")

    await study.finish(await accept(there, vera), wrong=2)

    assert says(there.last.text, "challenge-answered", name="Вера")
    assert says(there.last.text, "challenge-entry", place=1, name="Борис", right=9)
    assert "Вера" not in chat.text


@pytest.mark.parametrize("other_mistakes", [0, 2])
async def test_a_question_of_the_day_is_shared_only_the_next_day(world, other_mistakes):
    anna, boris = world.people(2)
    chat = await study.with_own_pack(world, anna, count=2)
    await chat.say(anna, "/train история")
    await study.finish(chat, wrong=other_mistakes)
    await chat.say(anna, "/daily")
    await chat.press(anna, await players.wrong_letter(chat))
    await chat.say(anna, "/practice")
    await study.finish(chat)
    result = chat.last

    toast = await chat.choose(anna, "button-challenge")
    if other_mistakes:
        assert all("История" in each for each in await study.finish(await accept(chat, boris)))
    else:
        assert says(toast, "challenge-only-daily")

    await world.wait(24 * 3600)
    await chat.press(anna, "button-challenge", result)
    assert len(await study.finish(await accept(chat, boris))) == other_mistakes + 1


async def test_nobody_new_takes_it_while_its_challenger_is_banned(world, challenge):
    chat, boris, _ = challenge

    await set_ban(world.app.services, chat.chat.id, banned=True)
    assert says((await accept(chat, boris)).last.text, "study-gone")

    await set_ban(world.app.services, chat.chat.id, banned=False)
    assert study.is_asking((await accept(chat, boris)).last)
