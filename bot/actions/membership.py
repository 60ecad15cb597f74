"""What happens to the chat itself: the bot joins it, is removed, or the group gets a new id."""

from bot.actions.desk import Act, Desk
from bot.games import GAMES
from bot.screens.menu import menu
from bot.store.change import Change
from bot.store.moving import copy_to_new_id, mark_moved

GREETING = "greeted"
GREETS_ONCE_IN = 30


async def greet(act: Act) -> None:
    """Adding the bot by its link brings two updates, and the group needs one greeting."""
    last = await act.store.chats.note(act.place.chat, GREETING, float)
    if last is None or act.now - last > GREETS_ONCE_IN:
        act.change.put_note(GREETING, float(act.now))
        act.reply(menu(act.words, GAMES, act.desk.bot, private=False))


async def removed(act: Act) -> None:
    for topic in await act.store.chats.live_topics(act.place.chat):
        act.change.drop_table(topic)


async def resume(act: Act) -> None:
    """The bot's rights have changed, so a paused board may get through now."""
    for topic in await act.store.chats.live_topics(act.place.chat):
        act.change.mark_behind(topic)


async def follow(desk: Desk, old: int, new: int) -> None:
    """The job that the mark schedules finishes the copying, should this be cut short."""
    change = Change(old, desk.now())
    mark_moved(change, new)
    await desk.store.chats.commit(change)
    await copy_to_new_id(desk.store, old, GAMES, desk.now())
