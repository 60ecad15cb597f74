"""`/stats`, `/top` and `/forget`."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.actions import records
from bot.actions.desk import Visit
from bot.screens.board import Toast
from bot.screens.buttons import RecordButton

router = Router(name="records")


@router.message(Command("stats", ignore_case=True))
async def on_stats(message: Message, visit: Visit) -> None:
    await visit.do(records.stats)


@router.message(Command("top", ignore_case=True))
async def on_top(message: Message, visit: Visit) -> None:
    await visit.do(records.top)


@router.message(Command("forget", ignore_case=True))
async def on_forget(message: Message, visit: Visit) -> None:
    await visit.do(records.offer_to_forget)


@router.callback_query(RecordButton.filter())
async def on_record_button(query: CallbackQuery, callback_data: RecordButton, visit: Visit) -> Toast:
    return await visit.do(records.press, callback_data.do)
