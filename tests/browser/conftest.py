from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import Browser

from tests.browser.chromium import CHROMIUM, MISSING, chromium
from tests.browser.tab import Tab, open_tab


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser() -> AsyncIterator[Browser]:
    if not CHROMIUM:
        pytest.skip(MISSING)
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def tab(browser: Browser, tmp_path: Path) -> AsyncIterator[Tab]:
    """On the narrowest phone. Every test ends with nothing sticking out and nothing asked of the network."""
    async with open_tab(browser, tmp_path) as tab:
        yield tab
        assert await tab.overflowing() == []
        assert tab.troubles == []
