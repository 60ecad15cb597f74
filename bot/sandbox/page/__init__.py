"""A page that looks like a chat, from which people are played in a browser."""

from bot.sandbox.page.guard import is_loopback
from bot.sandbox.page.history import remembered
from bot.sandbox.page.routes import make_page
from bot.sandbox.page.scene import Scene

__all__ = ["Scene", "is_loopback", "make_page", "remembered"]
