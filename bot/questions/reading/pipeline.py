"""Bytes to a pack."""

from bot.questions.pack import Pack
from bot.questions.reading.limits import check_size
from bot.questions.reading.results import Choices, Report


def read_pack(data: bytes, name: str, choices: Choices = {}) -> Report:
    check_size(len(data))
    return Report(Pack.from_json(data), (), ())
