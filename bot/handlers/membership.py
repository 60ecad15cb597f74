"""Telegram's news about a chat."""

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message

from bot.actions import membership
from bot.actions.desk import Desk, Visit

router = Router(name="membership")
OUTSIDE = ("left", "kicked")


@router.my_chat_member()
async def on_status(change: ChatMemberUpdated, visit: Visit) -> None:
    in_group = change.chat.type in ("group", "supergroup")
    if change.new_chat_member.status in OUTSIDE:
        # A person who blocks the bot may come back to their game.
        if in_group:
            await visit.do(membership.removed)
    elif in_group and change.old_chat_member.status in OUTSIDE:
        await visit.do(membership.greet)
    else:
        await visit.do(membership.resume)


async def is_migration(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


@router.message(is_migration)
async def on_migration(message: Message, desk: Desk) -> None:
    chat = message.chat.id
    await membership.follow(desk, message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat)
