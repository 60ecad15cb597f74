"""A year of one school on a real Redis: two homeworks are played, and the others are copies of the first."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.runtime.units import MEGABYTE
from tests.bench.school import year
from tests.bench.school.plan import School
from tests.bench.targets import print_rows
from tests.harness.servers import RedisServer

# With no PATH the bot finds no `redis-server`.
EMBEDDED = {"The private Redis": {}, "fakeredis": {"PATH": ""}}


async def main(folder, plan, *, embedded):
    """Returns whether the year fits."""
    backup = folder / "year.backup"
    with RedisServer(folder) as server:
        fits = await print_rows("A school's year", year.against_the_limits(server, plan))
        print("\n| What it takes | MB | Seconds |\n| --- | --- | --- |")
        async for name, megabytes in year.in_redis(server):
            print(f"| {name} | {megabytes:,.0f} | |")
        seconds = await year.seconds_for(folder, "backup", backup, REDIS_URL=server.url)
        print(f"| `igroteka backup` | {backup.stat().st_size / MEGABYTE:,.0f} | {seconds:.0f} |", flush=True)
        seconds, slowest = await year.daily_backup(folder, server)
        print(
            f"| The daily backup; the slowest `/help` meanwhile | | {seconds:.0f}; {slowest:.2f} |",
            flush=True,
        )
    for number, (name, settings) in enumerate(EMBEDDED.items() if embedded else ()):
        data = folder / f"data{number}"
        seconds = await year.seconds_for(folder, "restore", backup, DATA_DIR=data, **settings)
        on_disk = sum(each.stat().st_size for each in data.rglob("*") if each.is_file())
        print(f"| {name}: its files, and restoring them | {on_disk / MEGABYTE:,.0f} | {seconds:.0f} |")
        seconds, memory = await year.start(folder, DATA_DIR=data, **settings)
        print(f"| {name}: memory with the bot, and a start | {memory:,.0f} | {seconds:.0f} |", flush=True)
    return fits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench.school", description=__doc__)
    parser.add_argument("--embedded", action="store_true", help="also restore it into each embedded store")
    args = parser.parse_args()
    with TemporaryDirectory(prefix="igroteka-bench-") as scratch:
        sys.exit(not asyncio.run(main(Path(scratch), School(), embedded=args.embedded)))
