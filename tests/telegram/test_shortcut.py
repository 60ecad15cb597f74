"""Telegram gets the same requests with the shortcut and without it."""

from random import Random

from bot import app
from bot.sandbox import Refuse, RetryAfter, ServerError
from bot.telegram.api import Api
from tests.harness import players


async def evening(world):
    anna, boris = people = [world.person('<Анна> & "Ко" 100%+'), world.person("Борис 🥕")]
    forum = world.group(people, admins=[anna], forum=True)
    topic, chat = forum.in_topic("Игры"), world.private(anna)
    await forum.say(anna, "/start")
    await forum.choose(anna, "Синьором")
    await topic.start("/zelen", people)
    await topic.press(boris, "Мои карты")
    for fault in (RetryAfter(2), ServerError(), Refuse(400, "Bad Request: message to edit not found")):
        world.telegram.faults.script(["editMessageText", "editMessageCaption", "editMessageMedia"], fault)
        await players.take_a_card(topic)
        await world.wait(3)
    await topic.press_data(topic.mover, players.cards(topic.board)[0].data, inaccessible=True)
    await players.play_zelen(topic)
    await chat.say(anna, "/settings")
    await chat.choose(anna, "С картинками")
    await chat.start("/wonder", [anna])
    await players.play_wonder(chat, Random(1))


def requests_of(world):
    """By method, since a toast and its edit race. A press's id and a file's name in a form are random."""
    by_method = {}
    for call in world.calls("send", "edit", "answer", "delete"):
        params = {name: value for name, value in dict(call.params).items() if name != "callback_query_id"}
        if call.method in ("sendPhoto", "editMessageMedia"):
            params = {name: params.get(name) for name in ("chat_id", "message_id", "caption", "reply_markup")}
        by_method.setdefault(call.method, []).append((params, call.status))
    return by_method


def polls_of(world):
    """How many there are, and so their offsets, depends on how the updates happened to be batched."""
    polls = [dict(call.params) for call in world.calls("getUpdates")]
    return {repr(sorted({**poll, "offset": type(poll.get("offset"))}.items())) for poll in polls}


async def test_an_evening_makes_the_same_requests(open_world, monkeypatch):
    with_shortcut = await open_world()
    monkeypatch.setattr(app, "Shortcut", Api)
    without = await open_world()
    assert type(without.app.api) is not type(with_shortcut.app.api)

    for world in (with_shortcut, without):
        await evening(world)

    assert requests_of(with_shortcut) == requests_of(without)
    assert polls_of(with_shortcut) == polls_of(without) != set()
    assert {"sendMessage", "editMessageText", "editMessageCaption"} <= requests_of(without).keys()
