"""Whether the public address leads to the big screen."""

from collections.abc import AsyncIterator
from urllib.parse import urlsplit

import aiohttp

from bot.commands.doctor.findings import Finding
from bot.sandbox.page import is_loopback
from bot.screen import routes
from bot.screen.page_files import PAGE
from bot.settings import Settings

PATIENCE = 10
SUBJECT = "big screen"


async def check(settings: Settings) -> AsyncIterator[Finding]:
    if not (public := settings.screen_url):
        yield Finding("note", SUBJECT, "PUBLIC_URL is not set, so only ADMIN_IDS get one, on this machine")
        return
    screen = public + routes.PATH
    if wrong := await _what_is_wrong(f"{screen}/static/{PAGE.name}"):
        listener = f"{settings.http_host}:{settings.http_port}"
        mend = f"start the bot, check PUBLIC_URL, and have your proxy forward that path to {listener}"
        yield Finding("FAULT", SUBJECT, f"{screen}/ {wrong}: {mend}")
    elif is_loopback(urlsplit(public).hostname or ""):
        yield Finding("note", SUBJECT, f"{screen}/ works, but only on this machine: see PUBLIC_URL")
    else:
        yield Finding("ok", SUBJECT, f"{screen}/ serves its page")


async def _what_is_wrong(url: str) -> str:
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session,
            session.get(url) as response,
        ):
            if response.status != 200:
                return f"answers {response.status}"
            return "" if await response.read() == PAGE.read_bytes() else "serves another page"
    except (aiohttp.ClientError, TimeoutError) as error:
        return f"cannot be reached ({error or type(error).__name__})"
