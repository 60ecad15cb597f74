"""A folder of screenshots, a message each, and a note of those that a phone would not show well."""

from pathlib import Path

from bot.sandbox import Message
from tests.browser.tab import PageRoom

# What a 360 x 740 phone leaves between Telegram's bars.
ROOM = 600

_CUT_LABELS = """(message) => [...message.querySelectorAll(".keys button")]
    .filter((key) => key.scrollWidth > key.clientWidth)
    .map((key) => key.textContent)"""
PICTURES_SHOWN = "() => Promise.all([...document.images].map((picture) => picture.decode()))"


class Album:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: set[str] = set()

    async def shoot(self, room: PageRoom, name: str, message: Message | None = None) -> None:
        """The bot's last message unless another is given. A name is shot only the first time."""
        if name in self._names:
            return
        self._names.add(name)
        tab = room.world
        await room.look(room.chat.members[0])
        shown = tab.message(message or room.last)
        await tab.page.evaluate(PICTURES_SHOWN)
        path = self._folder / f"{len(self._names):02}-{name}.png"
        await shown.screenshot(path=path, style="#toast, #to-bottom { display: none }")
        height = await shown.evaluate("(message) => message.offsetHeight")
        notes = [f"{height} px tall"] * (height > ROOM)
        notes += [f"cut off: [{label}]" for label in await shown.evaluate(_CUT_LABELS)]
        notes += [f"sticks out: {text!r}" for text in await tab.overflowing()]
        print(path.name, *notes, sep="  ")
