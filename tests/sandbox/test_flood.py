import pytest
from aiogram.exceptions import TelegramRetryAfter


async def test_a_group_takes_twenty_sends_and_edits_in_any_minute(bot, group, forum, clock):
    board = await bot.send_message(group.id, "0")
    clock.time += 45
    for move in range(1, 20):
        await board.edit_text(str(move))

    with pytest.raises(TelegramRetryAfter) as refusal:
        await board.edit_text("20")

    assert (refusal.value.retry_after, group.messages[0].text) == (15, "19")
    assert await bot.send_message(forum.id, "Другой чат")
    clock.time += 15
    assert await board.edit_text("20")
    with pytest.raises(TelegramRetryAfter, match="retry after 45"):
        await bot.send_message(group.id, "21")


async def test_a_private_chat_takes_a_burst_and_then_one_a_second(bot, telegram, anna, clock):
    telegram.say(anna, telegram.private_chat(anna), "/start")
    for _ in range(5):
        await bot.send_message(anna.id, "Привет")

    for _ in range(3):
        with pytest.raises(TelegramRetryAfter, match="retry after 1"):
            await bot.send_message(anna.id, "Привет")
        clock.time += 1
        assert await bot.send_message(anna.id, "Привет")


async def test_flood_limits_can_be_switched_off(bot, telegram, group):
    telegram.flood_limits = False

    for _ in range(21):
        await bot.send_message(group.id, "Привет")

    assert len(group.messages) == 21
