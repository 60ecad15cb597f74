"""The `igroteka` command. Importing aiogram takes seconds, so each subcommand imports what it needs."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.errors import OperatorError
from bot.logs import Formatter, set_up_logging
from bot.settings import Settings, load_settings


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="igroteka",
        description="A Telegram game bot. Settings come from the environment or .env; see .env.example.",
    )
    parser.add_argument("--version", action="version", version=f"igroteka {version('igroteka')}")
    return parser


def _run(settings: Settings) -> int:
    if not settings.bot_token:
        raise OperatorError("BOT_TOKEN is not set: get one from @BotFather and put it in .env")
    from bot.serving import serve

    asyncio.run(serve(settings))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    _parser().parse_args(argv)
    secrets: list[str] = []
    try:
        settings = load_settings()
        secrets = settings.secrets()
        set_up_logging(settings.log_level, secrets)
        return _run(settings)
    except OperatorError as error:
        print(f"igroteka: {Formatter(secrets).redact(' '.join(str(error).split()))}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    # Through the log, which blanks secrets out of a traceback.
    except Exception:
        logging.getLogger(__name__).exception("Stopped by an unexpected error")
    return 1
