"""From an update to the one action that a feature has declared for it, and the toast afterwards."""

import json
import re
from collections.abc import MutableMapping
from functools import partial
from typing import Any

from aiogram.filters.command import Command as CommandReader
from aiogram.filters.command import CommandException
from cachetools import LRUCache

from bot.core import bans, first_language, supergroups
from bot.core.dialogues import after_ending_dialogues
from bot.core.incoming import IncomingMessage, checksum_of, incoming, person_of, place_of, title_of
from bot.core.parts import UNHEARD, Action, Command, Event, Link, Listener, OlderButton, Press, announce
from bot.core.services import Services
from bot.core.transaction import (
    CORRECTED_WITHIN,
    NOBODY,
    Answer,
    Request,
    Transaction,
    heard_text,
    run_at,
)
from bot.ids import NO_TOPIC, NO_USER, ChatId, Person, Place
from bot.runtime import logs
from bot.store.client import is_outage
from bot.telegram.updates import CallbackQuery, Message, Update, nameless
from bot.ui.board import Toast
from bot.ui.phrase import Refused
from bot.ui.texts import Texts

CHATS_REMEMBERED = 1000


class Dispatch:
    def __init__(self, services: Services) -> None:
        self._services = services
        features = services.features
        self._commands = {command.name: command for command in features.of(Command)}
        self._command_reader = CommandReader(*self._commands, ignore_case=True)
        self._presses = {press.button.__prefix__: press for press in features.of(Press)}
        self._settings: MutableMapping[int, str] = LRUCache(CHATS_REMEMBERED)

    def texts_at(self, chat: int) -> Texts:
        """Without asking Redis: the chat's language as of its last update."""
        return self._services.in_force(self._settings.get(chat, "")).texts

    async def __call__(self, update: Update, arrived: float) -> None:
        receipt = str(update.update_id)
        if update.callback_query:
            await self._on_press(update.callback_query, receipt, arrived)
        elif update.message:
            await self._on_message(update, update.message)
        elif edited := update.edited_message:
            if await self._is_a_correction(edited):
                await self._on_message(update, edited)
        elif change := update.my_chat_member:
            was_in, is_in = change.old_chat_member.is_inside, change.new_chat_member.is_inside
            in_group = change.chat.type in ("group", "supergroup")
            # A person who blocks the bot may come back to their game.
            if in_group or is_in:
                event: Event = "removed" if not is_in else "status" if in_group and not was_in else "rights"
                request = await self._load(Place.parsed(change.chat.id), person_of(change.sender), receipt)
                await request.run(announce, event)

    async def _is_a_correction(self, message: Message) -> bool:
        ages = (message.edit_date - message.date, self._services.now.wall() - message.edit_date)
        if not message.edit_date or max(ages) >= CORRECTED_WITHIN:
            return False
        heard = await heard_text(message.message_id).get(self._services.store, ChatId(message.chat.id))
        return heard != checksum_of(message)

    async def _load(self, place: Place, who: Person, receipt: str, *, light: bool = False) -> Request:
        logs.about(place.chat)
        request = await Request.load(self._services, place, who, receipt, light=light)
        self._settings[place.chat] = request.snapshot.settings
        return request

    async def _on_press(self, query: CallbackQuery, receipt: str, arrived: float) -> None:
        services, message, chat = self._services, query.message, query.chat_id
        try:
            press = self._presses.get(query.data.partition(":")[0])
            place, who = await self._place_pressed(query), person_of(query.sender)
            request = await self._load(place, who, receipt, light=press is not None and press.light)
            # After a group has become a supergroup, the same id is another message.
            here = message and message.chat.id == request.snapshot.place.chat
            request.pressed, request.arrived = message.message_id if message and here else -1, arrived
            if message and not request.light:
                request.message = IncomingMessage(title=title_of(message))
            request.composes = press is not None and press.composes
            _note_activity(request)
            is_refused = bans.refuses(request, button=query.data)
            toast = await (request.run(bans.refuse) if is_refused else request.run(self._press, query.data))
        except Exception as error:
            if not is_outage(error):
                services.api.toast(query.id, Toast(self.texts_at(chat)("went-wrong")))
            raise
        services.api.toast(query.id, toast)

    async def _press(self, tx: Transaction, data: str) -> Answer:
        try:
            kind, action, *_ = self._presses[data.partition(":")[0]]
            button: Any = kind.unpack(data)
        except (KeyError, TypeError, ValueError):
            raise Refused("stale-button") from None
        try:
            return await (action if callable(action) else action[button.do])(tx, button)
        except Refused:
            for older in tx.features.of(OlderButton):
                if (answer := await older.action(tx, data)) is not UNHEARD:
                    return answer
            raise

    async def _place_pressed(self, query: CallbackQuery) -> Place:
        if query.message and query.message.date:
            return place_of(query.message)
        chat = ChatId(query.chat_id)
        # An inaccessible message does not say its topic, but a table's buttons name their table.
        table = [*query.data.split(":"), ""][1]
        return Place(chat, await self._services.store.chats.topic_of(chat, table) if chat < 0 else NO_TOPIC)

    async def _on_message(self, update: Update, message: Message) -> None:
        services, chat = self._services, message.chat
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            old, new = (
                ChatId(message.migrate_from_chat_id or chat.id),
                ChatId(message.migrate_to_chat_id or chat.id),
            )
            for stored in await supergroups.follow(services, old, new):
                early = Update.model_validate(json.loads(stored))
                # Another id gives it another receipt, so it counts once more and no more.
                await self(early.model_copy(update={"update_id": -early.update_id}), services.now())
            return
        who = NOBODY if message.sender_chat or not message.sender else person_of(message.sender)
        if message.left_chat_member:
            who = person_of(message.left_chat_member)
        request = await self._load(place_of(message), who, str(update.update_id))
        if (
            chat.id > 0
            and message.sender
            and first_language.is_to_be_chosen(services, request.snapshot.settings)
        ):
            await run_at(services, place_of(message), first_language.choose, message.sender.language_code)
            request = await self._load(place_of(message), who, str(update.update_id))
        request.incognito = message.sender_chat is not None and message.sender_chat.id == chat.id
        await request.run(await self._action_for(request, message))
        if request.refused and chat.type == "supergroup":
            stored = json.dumps(nameless(update.as_json()))
            await run_at(services, request.snapshot.place, supergroups.remember_early, stored)

    async def _action_for(self, request: Request, message: Message) -> Action:
        request.message = incoming(message)
        if message.left_chat_member:
            return partial(announce, event="left")
        if message.new_chat_members:
            return partial(announce, event="joined")
        if message.forum_topic_reopened:
            return partial(announce, event="rights")
        _note_activity(request)
        if bans.refuses(
            request, text=message.text, as_chat=message.sender_chat.id if message.sender_chat else 0
        ):
            return bans.refuse
        action = await self._command_or_listeners(request, message)
        is_command = (message.text or message.caption).startswith("/") and not request.message.edited
        return partial(after_ending_dialogues, action) if is_command and message.chat.id > 0 else action

    async def _command_or_listeners(self, request: Request, message: Message) -> Action:
        try:
            found = await self._command_reader.parse_command(
                message.text or message.caption, self._services.api.bot
            )
        except CommandException:
            return _hear
        name, rest = found.command.lower(), found.args or ""
        request.message = request.message._replace(text=rest)
        if request.message.edited and not self._commands[name].hears_edits:
            return _ignore
        for link in self._services.features.of(Link) if name == "start" and message.chat.id > 0 else ():
            if parts := re.fullmatch(link.pattern, rest):
                return partial(_follow_link, link, parts.groups())
        return self._commands[name].action


def _note_activity(request: Request) -> None:
    request.services.activity.update({request.snapshot.place.chat, request.who.id} - {NO_USER})


async def _ignore(tx: Transaction) -> None:
    return None


async def _follow_link(link: Link, parts: tuple[str, ...], tx: Transaction) -> Answer:
    return await link.action(tx, *parts)


async def _hear(tx: Transaction) -> Answer:
    for listener in sorted(tx.features.of(Listener), key=lambda listener: listener.hears):
        if tx.message.edited and not listener.hears_edits:
            continue
        if (answer := await listener.action(tx)) is not UNHEARD:
            return answer
    if tx.place.private and not tx.message.edited:
        raise Refused("not-understood")
    return None
