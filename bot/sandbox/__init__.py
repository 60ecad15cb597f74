"""A strict local Bot API server. A bot talks to it over HTTP; people are played from Python.

Example:
    telegram = Telegram()
    anna = telegram.add_user("Анна")
    async with serve(telegram) as url:
        ...  # Point a bot at `url`.
        telegram.say(anna, telegram.private_chat(anna), "/start")
"""

from bot.sandbox.chats import Chat, Message, Press, User
from bot.sandbox.faults import DOWNLOAD, Drop, Fault, Faults, Hang, Refuse, RetryAfter, ServerError, Slow
from bot.sandbox.files import Document
from bot.sandbox.formatting import Entity
from bot.sandbox.keyboards import Button
from bot.sandbox.server import make_app, serve
from bot.sandbox.telegram import Telegram
from bot.sandbox.world import Call

__all__ = [
    "DOWNLOAD",
    "Button",
    "Call",
    "Chat",
    "Document",
    "Drop",
    "Entity",
    "Fault",
    "Faults",
    "Hang",
    "Message",
    "Press",
    "Refuse",
    "RetryAfter",
    "ServerError",
    "Slow",
    "Telegram",
    "User",
    "make_app",
    "serve",
]
