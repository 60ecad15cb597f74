import asyncio

import pytest
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats
from aiohttp import ClientError, ClientSession, web

from bot.sandbox import Hang, Slow, make_app, serve


async def test_the_token_decides_who_is_answered(bot):
    assert (await bot.get_me()).username == "igroteka_bot"
    with pytest.raises(TelegramUnauthorizedError):
        await Bot("42:WRONG", bot.session).get_me()


async def test_an_unknown_method_is_not_found(bot, group):
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(group.id)


@pytest.mark.parametrize("way", ["params", "data", "json"])
async def test_parameters_read_the_same_from_a_query_a_form_and_json(http, telegram, group, clock, way):
    fields = {"chat_id": group.id, "text": "1 + я", "reply_markup": '{"inline_keyboard": []}'}

    async with http.post("SENDMESSAGE", **{way: fields}) as response:
        assert (await response.json())["result"]["text"] == "1 + я"

    [call] = telegram.calls
    assert (call.method, call.chat_id, call.status, call.at) == ("sendMessage", group.id, 200, clock.time)
    assert call.params == {**fields, "reply_markup": {"inline_keyboard": []}}


@pytest.mark.parametrize(
    "fields",
    [
        {"chat_id": None},
        {"chat_id": [1]},
        {"text": {"a": 1}},
        {"text": "\ud800"},
        {"message_thread_id": "first"},
        {"reply_markup": "{"},
        {"reply_parameters": {"message_id": []}},
        {"entities": [1]},
        {"parse_mode": "Markdown"},
        {"ephemeral_message_parameters": {"receiver_user_id": 1}},
    ],
)
async def test_parameters_that_make_no_sense_are_a_bad_request(http, group, fields):
    async with http.post("sendMessage", json={"chat_id": group.id, "text": "Стол", **fields}) as response:
        assert (response.status, (await response.json())["ok"], group.messages) == (400, False, [])


async def test_the_record_of_calls_can_be_switched_off(bot, telegram):
    telegram.record_calls = False

    await bot.get_me()

    assert telegram.calls == []


async def test_commands_are_kept_by_scope_and_language(bot, telegram):
    await bot.set_my_commands([BotCommand(command="go", description="Play")])
    await bot.set_my_commands(
        [BotCommand(command="go", description="Играть")], BotCommandScopeAllGroupChats(), "ru"
    )

    assert telegram.commands == {("default", ""): {"go": "Play"}, ("all_group_chats", "ru"): {"go": "Играть"}}
    assert (await bot.get_my_commands())[0].description == "Play"
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="играть", description="Играть")])


async def test_shutdown_ends_polls_hangs_and_slow_calls(telegram, until):
    scripts = [telegram.faults.script("getMe", Hang()), telegram.faults.script("getChat", Slow(3600))]
    async with ClientSession() as http:
        async with serve(telegram) as url:
            methods = ["getMe", "getChat", "getUpdates?timeout=3600"]
            calls = [asyncio.ensure_future(http.post(f"{url}/bot42:TEST/{method}")) for method in methods]
            await until(lambda: telegram.updates.polling and not any(script.left for script in scripts))

        outcomes = await asyncio.gather(*calls, return_exceptions=True)

    assert [isinstance(outcome, ClientError) for outcome in outcomes] == [True] * 3
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_page_can_share_the_server(telegram):
    async def page(request):
        return web.Response(text="Чат")

    app = make_app(telegram)
    app.router.add_get("/", page)

    async with serve(telegram, app=app) as url, ClientSession() as http, http.get(url) as response:
        assert await response.text() == "Чат"
