"""The games' rules and robots. No Telegram, Redis, clock or wording.

Each of `engines.senior`, `engines.wonder` and `engines.zelen` offers one `Engine`.
"""

from engines.protocol import Engine, Move, Outcome, Played, Refusal, SetupError, Turn, Why

__all__ = ["Engine", "Move", "Outcome", "Played", "Refusal", "SetupError", "Turn", "Why"]
