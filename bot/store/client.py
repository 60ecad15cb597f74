"""What the store asks of a Redis client, whichever kind it is."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, Protocol

from redis.exceptions import (
    ClusterError,
    NoScriptError,
    RedisClusterException,
    RedisError,
    ResponseError,
    TryAgainError,
)

_PASSING = ("OOM", "out of memory", "maxmemory", "MISCONF", "READONLY", "read only", "BUSY", "NOREPLICAS")


class Client(Protocol):
    """`Redis`, `RedisCluster` and fakeredis alike, decoding their replies."""

    def execute_command(self, *args: Any, **options: Any) -> Any: ...

    def pipeline(self, transaction: bool) -> Any: ...

    def scan_iter(self, match: str, count: int) -> Any: ...

    async def aclose(self) -> None: ...


@cache
def _script(name: str) -> tuple[str, str]:
    source = (files(__package__) / "lua" / f"{name}.lua").read_text(encoding="utf-8")
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()


async def run_script(redis: Client, name: str, keys: Sequence[str], *args: str | bytes | int) -> Any:
    source, digest = _script(name)
    try:
        return await redis.execute_command("EVALSHA", digest, len(keys), *keys, *args)
    except NoScriptError:
        return await redis.execute_command("EVAL", source, len(keys), *keys, *args)


def is_outage(error: BaseException) -> bool:
    """Whether the same command may work later: Redis is away, loading, full or failing over."""
    if isinstance(error, ResponseError) and not isinstance(error, ClusterError | TryAgainError):
        return any(sign in str(error) for sign in (*_PASSING, "MASTERDOWN", "LOADING", "CLUSTERDOWN"))
    return isinstance(error, RedisError | RedisClusterException)


def milliseconds(at: float) -> int:
    return int(at * 1000)
