"""The first entrance: routers that turn a command or a press into one action and a toast."""

from functools import cache

from aiogram import Dispatcher

from bot.handlers import hosting, membership, menu, packs, quiz, records, saves, settings, tables, text
from bot.handlers.visits import with_visit


@cache
def dispatcher() -> Dispatcher:
    """A router can join only one dispatcher. It holds no state: `desk` and `api` come with each update."""
    root = Dispatcher(disable_fsm=True)
    for observer in (root.message, root.callback_query, root.my_chat_member):
        observer.outer_middleware(with_visit)
    # Presses at a table are the hot path, a bare `/start` comes after its links, and `text` takes the rest.
    modules = (tables, quiz, records, saves, packs, hosting, settings, menu, membership, text)
    root.include_routers(*(module.router for module in modules))
    return root
