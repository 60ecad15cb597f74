"""The bot in its own process, on a durable Redis, with pacing on."""

from contextlib import AsyncExitStack, asynccontextmanager

from bot.sandbox import Telegram, serve
from tests.harness.process import started
from tests.harness.servers import DURABLE, RedisServer


@asynccontextmanager
async def paced_bot(folder, **settings):
    """Yields the local Telegram, the URL of Redis, and the process ids of the bot and of Redis."""
    telegram = Telegram()
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer(folder, *DURABLE))
        url = await stack.enter_async_context(serve(telegram))
        bot = await stack.enter_async_context(
            started(folder, telegram, url, PACING="true", REDIS_URL=redis.url, **settings)
        )
        yield telegram, redis.url, (bot.process.pid, redis.process.pid)
