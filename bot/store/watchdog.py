"""Runs a private Redis for as long as standard input stays open: `python -m … FOLDER COMMAND…`.

The kernel closes the pipe however the bot dies, `kill -9` included. Prints a line once the
folder's previous server is gone.
"""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

from filelock import FileLock

SOCKET = "redis.sock"
# A server that dies sooner than this cannot start, and trying again would not help.
STARTED_AFTER = 5


def watch(folder: Path, command: list[str]) -> int:
    # A service manager signals every process at once; the bot needs its Redis until it has stopped.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: None)
    with FileLock(folder / "server.lock", timeout=30):
        (folder / SOCKET).unlink(missing_ok=True)
        os.write(sys.stdout.fileno(), b"starting\n")
        while True:
            started = time.monotonic()
            server = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr)
            while server.poll() is None:
                if select.select([sys.stdin], [], [], 0.1)[0]:
                    server.terminate()
                    return server.wait()
            if server.returncode > 0 and time.monotonic() - started < STARTED_AFTER:
                return server.returncode


if __name__ == "__main__":
    sys.exit(watch(Path(sys.argv[1]), sys.argv[2:]))
