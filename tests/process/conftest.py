import pytest

from bot.sandbox import Telegram, serve


@pytest.fixture
def telegram():
    return Telegram(token="42:very-secret-token", flood_limits=False)


@pytest.fixture
async def url(telegram):
    async with serve(telegram) as url:
        yield url
