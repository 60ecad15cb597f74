"""A crowd at a live quiz, in real time, for a bot in its own process."""

import asyncio
import time

from tests.harness.process import Outside
from tests.harness.quiz import is_open
from tests.harness.room import button, buttons
from tests.harness.wording import says
from tests.harness.world import until


class Hall:
    """A group whose quiz has five questions of 10 s."""

    def __init__(self, telegram, size):
        self.telegram = telegram
        self.people = [telegram.add_user(f"Ученик{number}") for number in range(size)]
        self.chat = telegram.add_group("Класс", self.people[:1])

    @property
    def last(self):
        return self.chat.messages[-1]

    async def start(self):
        self.telegram.say(self.people[0], self.chat, "/quiz")
        await until(lambda: self.last.from_bot and buttons(self.last, "button-adjust"))
        for label in ("button-adjust", "5", "quiz-seconds-10", "button-start"):
            await self.press(self.people[0], button(self.last, label).data)
            # Or the next would be taken for a double tap.
            await asyncio.sleep(1.5)
        await until(lambda: not buttons(self.last, "button-start"))
        await asyncio.sleep(0.6)

    async def upload(self, file):
        """A pack for the group, which its quiz then plays."""
        teacher, outside = self.people[0], Outside(self.telegram)
        self.chat.admins.append(teacher)
        chat = outside.private(teacher)
        await chat.say(teacher, f"/start packs_{self.chat.id}")
        await chat.say(teacher, document=file)
        await until(lambda: chat.messages and says(chat.last.text, "upload-where"))
        await asyncio.sleep(1)
        await chat.choose(teacher, "button-upload-add")

    async def compose(self, labels, within):
        """Everyone makes these presses, evenly spread. Returns how late after that the last toast is."""
        message, began = self.last, time.monotonic()
        keys = [button(message, label).data for label in labels]

        async def one(number, person):
            for at, data in enumerate(keys):
                due = began + within * (at + number / len(self.people)) / len(keys)
                await asyncio.sleep(due - time.monotonic())
                press = self.telegram.press(person, message, data)
            await asyncio.wait_for(press.answered.wait(), 30)

        await asyncio.gather(*[one(*pair) for pair in enumerate(self.people)])
        return time.monotonic() - began - within

    async def press(self, person, data):
        """Returns the toast, and the seconds that it took."""
        began, press = time.monotonic(), self.telegram.press(person, self.last, data)
        await asyncio.wait_for(press.answered.wait(), 30)
        return press.text, time.monotonic() - began

    async def answer(self, within):
        """Everyone answers the next question. Returns the seconds from the first press to the last toast."""
        await until(lambda: is_open(self.last), patience=60)
        data, began = self.last.buttons[0].data, time.monotonic()

        async def one(number, person):
            await asyncio.sleep(within * number / len(self.people))
            return (await self.press(person, data))[0]

        toasts = await asyncio.gather(*[one(*pair) for pair in enumerate(self.people)])
        took = time.monotonic() - began
        assert all(says(toast, "crowd-moved") for toast in set(toasts)), set(toasts)
        return took

    async def closes(self):
        await until(lambda: not is_open(self.last), patience=60)
        assert says(self.last.text, "quiz-right-answers", answered=len(self.people))

    def calls(self):
        methods = ("send", "edit", "delete")
        return [
            each
            for each in self.telegram.calls
            if each.chat_id == self.chat.id and each.method.startswith(methods)
        ]
