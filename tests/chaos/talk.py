"""Going through the bot's menus by the buttons' data, and asking again when nothing comes."""

import asyncio
import re
import time
from contextlib import suppress
from typing import NamedTuple

from bot.runtime.tasks import wind_down
from bot.sandbox.chats import Message
from tests.harness.wording import worded

# Together they outlast two leases of a dead replica.
PATIENCE = (4, 8, 16, 20)


class GaveUp(Exception):
    """A failover has taken away what the person was doing, or the bot was away for too long."""


class Offer(NamedTuple):
    """A button's data, or a link's payload."""

    message: Message
    data: str


def today(chat):
    return chat.migrated_to or chat


def offers_of(message, pattern):
    found = (button.data or button.url.partition("?start=")[2] for button in message.buttons)
    return [Offer(message, data) for data in found if re.fullmatch(pattern, data)]


async def wait_for(seen, seconds):
    """Returns what `seen` does, as soon as that is anything."""
    until = time.monotonic() + seconds
    while not (found := seen()) and time.monotonic() < until:  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    return found


async def together(*coroutines, until=asyncio.FIRST_EXCEPTION):
    """A `TaskGroup` cancels only once, and would wait for ever for a task that missed it."""
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        done, _ = await asyncio.wait(tasks, return_when=until)
        for task in done:
            task.result()
    finally:
        await wind_down(tasks)


async def insist(act, seen):
    for seconds in PATIENCE:
        act()
        if found := await wait_for(seen, seconds):
            return found
    raise GaveUp


async def persist(errand):
    """For what a run cannot do without: it starts over as often as it takes."""
    while True:
        with suppress(GaveUp):
            return await errand()


class Talk:
    """One person in one chat, who looks only at what the bot has sent since this began."""

    def __init__(self, telegram, person, chat=None):
        self._telegram = telegram
        self._person = person
        self._first_chat = chat or telegram.private_chat(person)
        self.began = telegram.now()

    @property
    def messages(self):
        """The newest first."""
        recent = reversed(today(self._first_chat).messages[-30:])
        return [message for message in recent if message.from_bot and message.date >= self.began]

    def offered(self, pattern):
        return next((found for message in self.messages if (found := offers_of(message, pattern))), [])

    def say(self, text="", **details):
        return self._telegram.say(self._person, today(self._first_chat), text, **details)

    def press(self, offer):
        return self._telegram.press(self._person, *offer)

    async def ask(self, text, then):
        """Returns the buttons that fit `then`, as does `choose`."""
        return await insist(lambda: self.say(text), lambda: self.offered(then))

    async def choose(self, pattern, then):
        def press():
            for offer in self.offered(pattern)[:1]:
                self.press(offer)

        return await insist(press, then if callable(then) else lambda: self.offered(then))


async def set_language(telegram, admin, chat, language):
    async def choose_it():
        talk = Talk(telegram, admin, chat)
        (offer,) = await talk.ask("/settings", f"s:language:{language}:.*")
        saved = worded("settings-saved", lang=language)
        presses = []
        await insist(
            lambda: presses.append(talk.press(offer)), lambda: any(each.text == saved for each in presses)
        )

    if language != "ru":
        await persist(choose_it)
