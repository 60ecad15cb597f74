"""Which of a group's messages reach a bot in privacy mode."""

from bot.sandbox.chats import OTHER_BOT, Message


def is_meant_for(username: str, message: Message) -> bool:
    if replied := message.reply_to:
        if replied.from_bot or (replied.update is not None and replied.service is None):
            return True
        # Only one bot in privacy mode gets a message, and a reply outranks a command.
        if replied.sender == OTHER_BOT:
            return False
    first = message.entities[0] if message.entities else None
    if first is None or first.type != "bot_command" or first.offset != 0:
        return False
    _, _, addressee = message.text_of(first).partition("@")
    return addressee.lower() == username.lower() if addressee else not message.chat.other_bot_posted_last
