import pytest

from bot.sandbox.errors import BadRequest
from bot.sandbox.keyboards import parse_keyboard

BUTTON = {"text": "А", "callback_data": "я" * 32}


def test_a_keyboard_may_be_filled_to_its_limits():
    keyboard = parse_keyboard({"inline_keyboard": [[BUTTON] * 8] * 12 + [[BUTTON] * 4]})

    assert sum(map(len, keyboard)) == 100


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[BUTTON] * 9], "reply markup is too long"),
        ([[BUTTON]] * 101, "reply markup is too long"),
        ([[{"text": "А", "callback_data": "я" * 32 + "!"}]], "BUTTON_DATA_INVALID"),
        ([[{"text": "А", "callback_data": ""}]], "BUTTON_DATA_INVALID"),
        ([[{"text": "А", "url": "nowhere"}]], "BUTTON_URL_INVALID"),
        ([[{"text": "А"}]], "Text buttons are unallowed"),
        ([[{**BUTTON, "disabled": {}}]], "Exactly one of"),
        ([[{**BUTTON, "style": "green"}]], "Invalid button style"),
        ([[{**BUTTON, "text": ""}]], "non-empty String"),
        ([BUTTON], "Array of Arrays"),
    ],
)
def test_a_keyboard_that_breaks_a_rule_is_refused(rows, reason):
    with pytest.raises(BadRequest, match=reason):
        parse_keyboard({"inline_keyboard": rows})
