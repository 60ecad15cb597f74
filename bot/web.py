"""The bot's own HTTP server: `/healthz`, `/metrics` and the webhook."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis.exceptions import RedisClusterException, RedisError

from bot import metrics
from bot.errors import OperatorError
from bot.jobs.worker import Worker
from bot.store.store import Store

REDIS_PATIENCE = 2


def add_monitoring(app: web.Application, store: Store, worker: Worker, now: Callable[[], float]) -> None:
    async def count_tables() -> bool:
        """Asks every shard, so it also tells whether all of a cluster answers."""
        with suppress(RedisError, RedisClusterException, TimeoutError):
            metrics.LIVE_TABLES.set(await asyncio.wait_for(store.queue.live_tables(now()), REDIS_PATIENCE))
            return True
        return False

    async def health(request: web.Request) -> web.Response:
        if not await count_tables():
            return web.Response(status=503, text="Redis does not answer\n")
        if not worker.healthy:
            return web.Response(status=503, text="the job worker has stopped\n")
        return web.Response(text="ok\n")

    async def report(request: web.Request) -> web.Response:
        await count_tables()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app.router.add_get("/healthz", health)
    app.router.add_get("/metrics", report)


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system picks if it is 0."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise OperatorError(
                f"cannot listen on HTTP_HOST {host}, HTTP_PORT {port}: {error.strerror}"
            ) from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
