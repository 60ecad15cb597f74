"""Plain text in a private chat: the answer to what the bot asked, or else a move."""

from bot.actions import hosting, moves, profiles
from bot.actions.desk import Act, Answer
from bot.screens.board import Board
from bot.tables.dialogue import Dialogue
from bot.tables.table import Refused


async def hear(act: Act, text: str) -> Answer:
    dialogue = await act.store.chats.note(act.place.chat, profiles.DIALOGUE, Dialogue)
    if dialogue is None:
        return await moves.typed(act, text, commanded=False)
    if dialogue.kind == "hosting":
        return await hosting.hear(act, dialogue, text)
    return await profiles.introduce(act, text, dialogue.place)


async def cancel(act: Act) -> Answer:
    dialogue = await act.store.chats.note(act.place.chat, profiles.DIALOGUE, Dialogue)
    if dialogue is None:
        raise Refused("stale-button")
    if dialogue.kind == "hosting":
        await act.elsewhere(dialogue.place, hosting.step_down, dialogue.table)
    profiles.end_dialogue(act)
    act.show(Board(act.words("cancelled")))
    return act.words("cancelled")
