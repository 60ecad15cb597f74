"""What people make of a board. They know the built-in questions, and see nothing but the chat."""

import json
import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.sandbox.chats import User
from tests.harness.wording import says

TABLE_BUTTONS = ("m:", "l:", "t:", "e:", "k:")
MOVES = ("m:", "e:")


class Choice(NamedTuple):
    """A button's `data` to press, or else a `text` to type, which may bring nothing unless it `fits`."""

    person: User
    data: str = ""
    text: str = ""
    fits: bool = True


def moves(board):
    """Giving up is left out."""
    offered = [button.data for button in board.buttons if (button.data or "").startswith(MOVES)]
    return [data for data in offered if ":give-up:" not in data]


def step_of(data):
    """The table and the step of a move's button."""
    return (data.split(":")[1], int(data.split(":")[2])) if data.startswith(MOVES) else None


def buttons(board, kind):
    """Of a move, a lobby or a table. One that is marked as spent, bought or chosen is left out."""
    return [
        button.data
        for button in board.buttons
        if (button.data or "").startswith(TABLE_BUTTONS)
        and button.text[0] not in "·✕✓🔒"
        and button.data.split(":")[3 if button.data.startswith(MOVES) else 2] == kind
    ]


def in_the_lobby(board, people, robots, luck):
    """All who are not seated yet press at once. Then the opener sets the game up."""
    seats = re.findall(r"\d\.\s(.*?)(?=  |$)", board.text, re.M)
    sit = buttons(board, "sit")
    if sit and (late := [person for person in people if person.first_name not in seats]):
        return [Choice(person, sit[0]) for person in late]
    opener = next((person for person in people if [person.first_name] == seats[:1]), people[0])
    adjust = [data for data in buttons(board, "adjust") if data.endswith(":on")]
    if sum("🤖" in seat for seat in seats) < robots:
        return [Choice(opener, (buttons(board, "robot") or adjust)[0])]
    quick = adjust or [data for data in buttons(board, "option") if data.endswith("=quick")]
    return [Choice(opener, (quick if quick and luck.random() < 0.8 else buttons(board, "start"))[0])]


def in_zelen(board, mover, language, luck, *, hurried):
    return [Choice(mover, luck.choice(buttons(board, "take")))]


def in_senior(board, mover, language, luck, *, hurried):
    answers = buttons(board, "answer")
    if not answers:
        return [Choice(mover, luck.choice(moves(board)))]
    others = [data for kind in ("fifty", "hall", "friend", "take") for data in buttons(board, kind)]
    if others and luck.random() < 0.2:
        return [Choice(mover, luck.choice(others))]
    known = f". {known_answer('senior', language, board.text)}"
    letters = [line[0] for line in board.text.splitlines() if line[1:] == known]
    right = [data for data in answers if data[-1] in letters]
    return [Choice(mover, luck.choice(right if right and luck.random() < 0.88 and not hurried else answers))]


def in_wonder(board, mover, language, luck, *, hurried):
    letters, spin = buttons(board, "letter"), buttons(board, "spin")
    if not (letters or buttons(board, "announce")):
        kinds = ("box", "buy", "leave-shop", "accept", "decline")
        offered = [found for kind in kinds if (found := buttons(board, kind))]
        return [Choice(mover, luck.choice(luck.choice(offered)))]
    word, right = known_answer("wonder", language, board.text), hurried or luck.random() < 0.8
    guess = Choice(mover, text=f"/word {word if right else near_miss(word, luck)}", fits=right)
    naming = any(
        says(board.text, key, lang=language) for key in ("wonder-ask-word", "wonder-ask-word-private")
    )
    if not letters or naming or (hurried and spin):
        return [guess]
    hits = [data for data in letters if data[-1] in word]
    letter = Choice(mover, luck.choice(hits if hits and luck.random() < 0.7 else letters))
    if not spin:
        return [letter]
    press = letter if says(board.text, "wonder-ask-letter", lang=language) else Choice(mover, spin[0])
    announce = Choice(mover, buttons(board, "announce")[0])
    # A message and a press travel apart, so one player's two moves can reach two replicas at once.
    return luck.choices([[press], [announce], [guess], [press, guess]], [16, 1, 1, 2])[0]


IN_GAME = {"zelen": in_zelen, "senior": in_senior, "wonder": in_wonder}


def near_miss(word, luck):
    at = luck.randrange(len(word) or 1)
    letter = ("qx" if word.isascii() else "ъщ")[word[at : at + 1].lower() in ("q", "ъ")]
    return f"{word[:at]}{letter}{word[at + 1 :]}"


def known_answer(game, language, text):
    return next((answer for question, answer in _known(game, language) if question in text), "")


@cache
def _known(game, language):
    pack = json.loads((files("locales") / language / f"{game}.json").read_text(encoding="utf-8"))
    return [
        (each["question"].partition("\n")[0].replace("`", ""), each["answer"].replace("`", ""))
        for each in pack["questions"]
    ]
