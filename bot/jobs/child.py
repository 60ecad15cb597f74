"""Runs a function in a process that can be killed. Parsing 5 MB holds the GIL, so a thread will not do."""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

SECONDS = 30
MEMORY = 2 * 1024**3

P = ParamSpec("P")
T = TypeVar("T")


class ChildFailed(Exception):
    """It ran out of time or memory, or crashed."""


async def in_child(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    )
    try:
        async with asyncio.timeout(SECONDS):
            output, errors = await child.communicate(pickle.dumps((function, args, kwargs)))
    except TimeoutError:
        raise ChildFailed(f"no result in {SECONDS} s") from None
    finally:
        if child.returncode is None:
            child.kill()
            await child.communicate()
    if child.returncode:
        raise ChildFailed(errors.decode(errors="replace")[-2000:] or f"exit code {child.returncode}")
    result: T = pickle.loads(output)
    return result


def _serve_the_parent() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        # For when the parent is no longer there to kill it.
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    function, args, kwargs = pickle.load(sys.stdin.buffer)
    pickle.dump(function(*args, **kwargs), sys.stdout.buffer)


if __name__ == "__main__":
    _serve_the_parent()
