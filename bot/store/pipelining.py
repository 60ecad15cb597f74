"""The scripts and small reads of one turn of the event loop go to Redis in one write.

A round trip costs the bot more than all that Redis does in it, and a batch of updates makes many at once.
"""

import asyncio
from typing import Any

from bot.store.client import Client

PIPELINED = ("EVALSHA", "GET", "HGET", "HMGET")
Call = tuple[tuple[Any, ...], "asyncio.Future[Any]"]


class Pipelining:
    """A `Client`. Each caller gets its own reply or its own error, as if it had gone alone."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._waiting: list[Call] = []
        self._sending: set[asyncio.Task[None]] = set()

    def execute_command(self, *args: Any, **options: Any) -> Any:
        if args[0] not in PIPELINED:
            return self._redis.execute_command(*args, **options)
        if not self._waiting:
            task = asyncio.create_task(self._send())
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((args, reply))
        return reply

    async def _send(self) -> None:
        calls, self._waiting = self._waiting, []
        pipeline = self._redis.pipeline(transaction=False)
        for args, _ in calls:
            pipeline.execute_command(*args)
        try:
            results = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            results = [error] * len(calls)
        for (_, reply), result in zip(calls, results, strict=True):
            if reply.cancelled():
                continue
            if isinstance(result, Exception):
                reply.set_exception(result)
            else:
                reply.set_result(result)

    def pipeline(self, transaction: bool) -> Any:
        return self._redis.pipeline(transaction)

    def scan_iter(self, match: str, count: int) -> Any:
        return self._redis.scan_iter(match, count)

    async def aclose(self) -> None:
        await self._redis.aclose()
