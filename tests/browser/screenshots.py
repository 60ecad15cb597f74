"""Makes the README's screenshots: `python -m tests.browser.screenshots`."""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import fontpkg
from PIL import Image
from playwright.async_api import Browser, expect

from engines.wonder import fold
from tests.browser.album import PICTURES_SHOWN, Album
from tests.browser.chromium import CHROMIUM, MISSING, chromium
from tests.browser.tab import PageRoom, Tab, open_tab
from tests.browser.tour import tour
from tests.harness import players
from tests.harness.world import FRIDAY_EVENING

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
PHONE = {"viewport": {"width": 390, "height": 900}, "device_scale_factor": 2, "has_touch": True}


async def senior(tab: Tab) -> PageRoom:
    anna = tab.people[0]
    chat = tab.private(anna)
    await chat.say(anna, "/senior")
    await players.answer_right(chat, 7)
    for lifeline in ("Зал", "Друг"):
        await chat.press(anna, lifeline)
    return chat


async def wonder(tab: Tab) -> PageRoom:
    group = tab.group
    for person, city in zip(tab.people, ("Казань", "Тверь", "Пермь"), strict=True):
        await group.say(person, f"/me {person.first_name}, {city}")
    await group.start("/wonder", tab.people, "Быстрая")
    word = fold(await players.the_word(group))
    hits = sorted(dict.fromkeys(word), key=word.count)
    misses = [letter for letter in "ЕИУЛДМ" if letter not in word]
    for letter in (hits[0], misses[0], hits[2], misses[1], hits[-1]):
        await players.spin_until_a_letter_is_due(group)
        await group.press(group.mover, letter)
    return group


async def zelen(tab: Tab) -> PageRoom:
    group = tab.group
    await group.start("/zelen", tab.people)
    for _ in range(10):
        await players.take_a_card(group)
    return group


MOMENTS = ((senior, 1), (wonder, 1), (zelen, 1))


@asynccontextmanager
async def _browser(scratch: Path) -> AsyncIterator[Browser]:
    """Shown the bot's own font, since a build machine has few."""
    fonts = scratch / "fonts.conf"
    fonts.write_text(
        "<fontconfig><include ignore_missing='yes'>/etc/fonts/fonts.conf</include>"
        f"<dir>{escape(str(fontpkg.path('Inter').parent))}</dir></fontconfig>"
    )
    async with chromium({"FONTCONFIG_FILE": str(fonts)}) as browser:
        yield browser


async def _photograph(room: PageRoom, path: Path) -> None:
    tab = room.world
    await room.look(room.mover)
    # The same picture whenever it is taken. The reload also puts the last toast away.
    for message in room.chat.messages:
        message.date = FRIDAY_EVENING
    await tab.page.reload()
    await expect(tab.message(room.board)).to_be_visible()
    await tab.page.evaluate(PICTURES_SHOWN)
    shot = Image.open(BytesIO(await tab.page.screenshot())).convert("RGB")
    shot.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
    print(path)


async def for_the_readme(scratch: Path) -> None:
    async with _browser(scratch) as browser:
        for moment, seed in MOMENTS:
            async with open_tab(browser, scratch / moment.__name__, seed, **PHONE) as tab:
                await _photograph(await moment(tab), FOLDER / f"{moment.__name__}.png")


async def every_screen(scratch: Path, folder: Path) -> None:
    # Tall enough for any message, so that none is cut by the page's own bars.
    screen = {"width": 360, "height": 3000}
    async with _browser(scratch) as browser, open_tab(browser, scratch, viewport=screen) as tab:
        await tour(tab, Album(folder))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.browser.screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="shoot every screen there instead")
    folder = parser.parse_args().all
    if not CHROMIUM:
        parser.exit(1, f"{MISSING}\n")
    (folder or FOLDER).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        asyncio.run(every_screen(Path(scratch), folder) if folder else for_the_readme(Path(scratch)))


if __name__ == "__main__":
    main()
