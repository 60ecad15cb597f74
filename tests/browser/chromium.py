"""The system's Chromium, driven by Playwright."""

import os
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MISSING = "chromium is not on PATH (on Debian: apt-get install chromium fonts-noto-color-emoji)"


@asynccontextmanager
async def chromium(environment: Mapping[str, str] | None = None) -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM,
            args=["--disable-gpu", "--disable-quic"],
            env={**os.environ, **(environment or {})},
        )
        try:
            yield browser
        finally:
            await browser.close()
