"""What the bot is measured against: aiogram as its manual teaches it, with one game's state in the FSM.

It has no rules to speak of. It reads and writes 2 KB, answers the press, and edits a board that is
shaped like a round of Поле Чудес, so that the same players can press it.
"""

import asyncio
import logging
import os
import random

from aiogram import Bot, Dispatcher, Router
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command
from aiogram.filters.callback_data import CallbackData
from aiogram.fsm.context import FSMContext
from aiogram.fsm.storage.redis import RedisStorage
from aiogram.fsm.strategy import FSMStrategy
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message

ALPHABET = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
LETTERS_IN_A_ROUND = 12
BOARD = """🎡 <b>Поле Чудес</b> · быстрая игра

Якубович: Внимание вопрос!
<b>{question}</b>

<code>_ О _ _ _ К А</code>
7 букв · нет в слове: {named}

▶️ Анна — {points}
▫️ Борис — 700
▫️ Вера — 350

<blockquote>Игрок Борис: буква Т
Якубович: Нет такой буквы! Следующий игрок, крутите барабан!
🎡 Анна: ход {step}</blockquote>

👉 Ход игрока {player}
Крутите барабан или назовите слово."""

router = Router()


class Move(CallbackData, prefix="m"):
    table: str
    step: int
    kind: str
    value: str = ""


def new_game():
    return {
        "id": f"{random.getrandbits(40):010x}",
        "question": "Весной Петербург пахнет свежими огурцами, и виновата в этом рыбка. Какая?",
        "step": 0,
        "points": 0,
        "named": "",
        "spun": False,
        "story": [{"event": "letter-named", "seat": turn % 3, "cells": 1, "gain": 350} for turn in range(24)],
    }


def text(game, player):
    return BOARD.format(**game, player=player.mention_html())


def keyboard(game):
    # `Move.pack()` and `InlineKeyboardBuilder` are as common, but slower, and would flatter the bot.
    prefix = f"m:{game['id']}:{game['step']}"
    letters = [
        InlineKeyboardButton(
            text="·" if key in game["named"] else key, callback_data=f"{prefix}:letter:{key}"
        )
        for key in ALPHABET
    ]
    style = None if game["spun"] else "primary"
    last = [
        InlineKeyboardButton(text="Крутить барабан", callback_data=f"{prefix}:spin:", style=style),
        InlineKeyboardButton(text="💬 Слово", callback_data=f"{prefix}:announce:"),
    ]
    return InlineKeyboardMarkup(inline_keyboard=[*(letters[at : at + 8] for at in range(0, 32, 8)), last])


@router.message(Command("wonder"))
async def on_wonder(message: Message, state: FSMContext):
    game = new_game()
    await state.set_data(game)
    await message.answer(text(game, message.from_user), reply_markup=keyboard(game))


@router.callback_query(Move.filter())
async def on_move(query: CallbackQuery, callback_data: Move, state: FSMContext):
    game = await state.get_data()
    game["step"] += 1
    game["spun"] = callback_data.kind == "spin"
    game["points"] = (game["points"] + 50) % 5000
    game["named"] = (game["named"] + callback_data.value)[-LETTERS_IN_A_ROUND:]
    await state.set_data(game)
    await query.answer("На барабане 700 очков. Буква?" if game["spun"] else "Есть такая буква!")
    await query.message.edit_text(text(game, query.from_user), reply_markup=keyboard(game))


async def main():
    logging.basicConfig(level=os.environ["LOG_LEVEL"])
    # The default pool raises past 100 connections, which would lose presses in a burst.
    storage = RedisStorage.from_url(os.environ["REDIS_URL"], connection_kwargs={"max_connections": 1000})
    dispatcher = Dispatcher(
        storage=storage, events_isolation=storage.create_isolation(), fsm_strategy=FSMStrategy.CHAT
    )
    dispatcher.include_router(router)
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    bot = Bot(os.environ["BOT_TOKEN"], session, DefaultBotProperties(parse_mode="HTML"))
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    asyncio.run(main())
