"""The first entrance: routers that turn a command or a press into one action and a toast."""

from functools import cache

from aiogram import Dispatcher

from bot.handlers import membership, menu, tables, text
from bot.handlers.visits import with_visit


@cache
def dispatcher() -> Dispatcher:
    """A router can join only one dispatcher. It holds no state: `desk` and `api` come with each update."""
    root = Dispatcher(disable_fsm=True)
    for observer in (root.message, root.callback_query, root.my_chat_member):
        observer.outer_middleware(with_visit)
    root.include_routers(tables.router, menu.router, membership.router, text.router)
    return root
