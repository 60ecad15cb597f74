"""A second tap that lands on the screen which the first one brought."""

from collections.abc import Callable, MutableMapping
from typing import NamedTuple

from cachetools import LRUCache

from bot.telegram.traffic import Traffic
from bot.telegram.updates import Json

GUARD = 0.7
# Only the last few seconds matter, and a keyboard takes kilobytes.
REMEMBERED = 1000
# Buttons that came later than this after a press were not brought by it.
BROUGHT_WITHIN = 5

Rows = list[list[Json]]


class _Tap(NamedTuple):
    at: float
    keyboard: Rows


class DoubleTaps:
    def __init__(self, traffic: Traffic, now: Callable[[], float]) -> None:
        self._traffic = traffic
        self._now = now
        self._last: MutableMapping[tuple[int, int], _Tap] = LRUCache(REMEMBERED)

    def is_slip(self, press: Json) -> bool:
        """Whether the person's last press has only just put this button under their thumb."""
        message, now = press.get("message", {}), self._now()
        if not (keyboard := message.get("reply_markup", {}).get("inline_keyboard")):
            return False
        chat, user = message["chat"]["id"], press["from"]["id"]
        if last := self._last.get((chat, user)):
            put_at = self._traffic.buttons_put_at(chat, message["message_id"]) or last.at
            fresh = 0 <= put_at - last.at < BROUGHT_WITHIN and now - put_at < GUARD
            if fresh and _is_new(press.get("data"), keyboard, last.keyboard):
                return True
        self._last[chat, user] = _Tap(now, keyboard)
        return False


def _is_new(data: str | None, keyboard: Rows, before: Rows) -> bool:
    """Rows count from the bottom, which a chat holds still. A button is the same by its label or its data."""
    for up, row in enumerate(reversed(keyboard), 1):
        for column, button in enumerate(row):
            if button.get("callback_data") == data:
                earlier = before[-up][column : column + 1] if up <= len(before) else []
                return not any(
                    each["text"] == button["text"] or each.get("callback_data") == data for each in earlier
                )
    return False
