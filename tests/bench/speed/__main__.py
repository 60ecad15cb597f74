"""Measures the bot beside a stock aiogram handler, on a real Redis and a local Bot API server."""

import argparse
import asyncio
import shutil
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.speed.group import Stuck
from tests.bench.speed.parts import measure
from tests.bench.speed.plan import PARTS, Plan
from tests.bench.speed.profiling import PY_SPY_FORMATS, profile
from tests.bench.speed.report import markdown
from tests.harness.servers import REDIS_SERVER

LONGEST_RUN = 30 * 60


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.speed", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="this part; may be repeated")
    parser.add_argument("--rounds", type=int, default=Plan.rounds, help="stretches for each side, 1 to 20")
    parser.add_argument("--show", action="store_true", help="play shows, whose robots' moves are not counted")
    parser.add_argument(
        "--profile",
        metavar="FILE",
        type=lambda name: Path(name).absolute(),
        help="only profile the bot: py-spy for .svg, .json (speedscope) or .txt (stacks), else cProfile",
    )
    args = parser.parse_args()
    if not 1 <= args.rounds <= 20:
        parser.error("--rounds takes 1 to 20")
    if sys.platform != "linux" or not REDIS_SERVER:
        parser.error("this needs Linux, and redis-server on PATH")
    if args.profile and not args.profile.parent.is_dir():
        parser.error(f"there is no folder {args.profile.parent}")
    if args.profile and args.profile.suffix in PY_SPY_FORMATS and not shutil.which("py-spy"):
        parser.error("py-spy is not on PATH; a file that ends in .prof uses cProfile instead")
    return args


async def run(args, folder):
    # Dying at once would leave the bots and Redis running.
    for number in (signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, asyncio.current_task().cancel)
    parts = tuple(part for part in PARTS if part in (args.only or PARTS))
    plan = Plan(parts, show=args.show, rounds=args.rounds)
    async with asyncio.timeout(LONGEST_RUN):
        if args.profile:
            moves = await profile(folder, plan, args.profile, pictures=parts == ("pictures",))
            return f"{args.profile}: {moves:,} moves"
        return markdown(await measure(folder, plan), plan)


def main():
    args = arguments()
    try:
        with TemporaryDirectory(prefix="igroteka-bench-") as folder:
            print(asyncio.run(run(args, Path(folder))))
    except Stuck as stuck:
        sys.exit(f"No figures: {stuck}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit(130)


if __name__ == "__main__":
    main()
