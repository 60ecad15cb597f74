"""The project as a user installs it: outside the checkout, without the tests' environment."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from io import BytesIO
from urllib.parse import urljoin

import aiohttp
import pytest
from PIL import Image

from tests.harness.process import Outside, play_zelen_by_sight, started
from tests.harness.screen import link, public, viewing
from tests.harness.world import until

# How a page, a script and a style sheet name another file.
REFERENCE = re.compile(r'(?:href="|src="|from "|url\()([\w./-]+)')


def install(checkout, source, folder):
    uv = os.environ.get("UV") or shutil.which("uv") or shutil.which(checkout / ".tools" / "bin" / "uv")
    if not uv or not shutil.which("git"):
        pytest.skip("uv and git are needed to install the project")

    def shell(*command):
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    copy = folder / "source"
    for name in ("bot", "engines", "locales"):
        shutil.copytree(checkout / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(checkout / name, copy)
    if source == "wheel":
        shell(uv, "build", "--wheel", "--out-dir", "dist", copy)
        requirement = next((folder / "dist").glob("*.whl"))
    else:
        git = ("git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.com")
        for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Release")):
            shell(*git, *step)
        requirement = f"git+{copy.as_uri()}"
    shell(uv, "venv", "--python", sys.executable, "installed")
    shell(uv, "pip", "install", "--python", "installed", requirement)
    shutil.rmtree(copy)
    return folder / "installed" / "bin" / "igroteka"


async def download(url):
    async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(url) as response:
        return await response.read()


async def page_with_its_files(url):
    """By their names."""
    files, addresses = {}, [url]
    for address in addresses:
        files[address.rpartition("/")[2]] = content = await download(address)
        if address == url or address.endswith((".js", ".css")):
            addresses += {urljoin(address, x) for x in REFERENCE.findall(content.decode())} - set(addresses)
    return files


async def play_alone(telegram):
    anna = telegram.add_user("Анна")
    chat = Outside(telegram).private(anna)
    await chat.say(anna, "/zelen")
    await until(lambda: chat.messages)
    await chat.press(anna, "button-start")
    await play_zelen_by_sight(chat)
    await chat.say(anna, "/senior")
    await until(lambda: "Вопрос 1 из 15" in chat.text)

    assert "рынок закрыт" in chat.text


async def watch_a_ready_evening(telegram, checkout):
    """Its first round is of pictures, which are drawn when the bot needs them."""
    boris = telegram.add_user("Борис")
    group = Outside(telegram).group([boris])
    await group.say(boris, "/quiz")
    await until(lambda: group.messages)
    lobby = group.last
    url = await link(group, boris)
    await group.press(boris, "quiz-button-evening", lobby)
    await until(lambda: any(each.photo for each in group.messages), patience=60)

    async with viewing(url) as viewer:
        await until(lambda: viewer.show.get("picture"))
        picture = await download(f"{url}/picture/{viewer.show['picture']}")
    files = await page_with_its_files(url)

    darkest, lightest = Image.open(BytesIO(picture)).convert("L").getextrema()
    assert darkest < lightest
    assert (files["inter.ttf"][:4], files["emoji.woff2"][:4]) == (b"\0\1\0\0", b"wOF2")
    own = [*(checkout / "bot/screen/static").iterdir(), *checkout.glob("bot/games/*/big_screen.js")]
    assert set(files.values()) >= {each.read_bytes() for each in own}
    styles = list(checkout.glob("bot/games/*/big_screen.css"))
    assert sum(each.read_bytes() in files["games.css"] for each in styles) == 3


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_the_installed_command_plays_games_with_pictures_and_the_big_screen(
    tmp_path, pytestconfig, telegram, url, source
):
    command = await asyncio.to_thread(install, pytestconfig.rootpath, source, tmp_path)
    address = {name.upper(): value for name, value in public().items()}

    async with started(tmp_path, telegram, url, command=[command], **address):
        await play_alone(telegram)
        await watch_a_ready_evening(telegram, pytestconfig.rootpath)
