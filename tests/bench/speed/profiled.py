"""The bot under cProfile from SIGUSR1 to SIGUSR2, so that its start is left out."""

import cProfile
import signal
import sys

from bot.cli import main

if __name__ == "__main__":
    profile = cProfile.Profile()
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.dump_stats(sys.argv[1]))
    sys.exit(main([]))
