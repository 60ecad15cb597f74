"""Plain text in a private chat: the answer to what the bot asked, or else a move."""

from bot.actions import moves, profiles
from bot.actions.desk import Act, Answer
from bot.screens.board import Board
from bot.tables.dialogue import Dialogue
from bot.tables.table import Refused


async def hear(act: Act, text: str) -> Answer:
    dialogue = await act.store.chats.note(act.place.chat, profiles.DIALOGUE, Dialogue)
    if dialogue is None:
        return await moves.typed(act, text, commanded=False)
    return await profiles.introduce(act, text, dialogue.place)


async def cancel(act: Act) -> Answer:
    dialogue = await act.store.chats.note(act.place.chat, profiles.DIALOGUE, Dialogue)
    if dialogue is None:
        raise Refused("stale-button")
    profiles.end_dialogue(act)
    act.show(Board(act.words("cancelled")))
    return act.words("cancelled")
