"""Names that are fit to stand on a board."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

NAME_LENGTH = 20
CITY_LENGTH = 30
ROBOT = "🤖"
_LINK_SIGN = re.compile(r"[@#](?=\w)|(?<![\w<])/+")
_DOT_IN_A_WORD = re.compile(r"\.(?=\w)")

# Letters and symbols by their Unicode category, yet they draw nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_JOINER = "\u200d"


def readable(text: str, limit: int = NAME_LENGTH) -> str:
    """One short line without invisible characters or towers of accents; empty if nothing shows."""
    kept: list[str] = []
    accents = 0
    for char in unicodedata.normalize("NFC", text[: limit * 20]):
        category = unicodedata.category(char)
        accents = accents + 1 if category.startswith("M") or char == _JOINER else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif accents:
            kept += char if accents <= 2 and kept and kept[-1] != " " else ""
        elif category not in ("Cc", "Cf", "Cs", "Co"):
            kept.append(char)
    line = " ".join("".join(kept).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip(" " + _JOINER) + "…"


def introduction(text: str) -> tuple[str, str]:
    """The name and the city in «Иван, Москва»; the city may be left out."""
    name, city, *_ = [*re.split(r"[,\n]", text.strip(), maxsplit=1), ""]
    return readable(name), readable(city, CITY_LENGTH)


@lru_cache(maxsize=1024)
def isolated(text: str) -> str:
    """A name or a city that stays text, and keeps to itself.

    Telegram would make a link of an address, a @name or a /command. Right-to-left text would turn the scores
    beside it around.
    """
    text = _DOT_IN_A_WORD.sub(". ", _LINK_SIGN.sub("", text))
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{text}\u2069"
    return text


def told_apart(people: Sequence[tuple[str, str]]) -> list[str]:
    """Each is a name and a full name. Namesakes get their surname's initial, or all of it, or a number."""
    names = [name for name, _ in people]
    if len(set(names)) == len(names):
        return names
    for length in (1, NAME_LENGTH):
        counts = Counter(names)
        for at, (name, full_name) in enumerate(people):
            if counts[names[at]] > 1 and len(words := full_name.split()) > 1:
                names[at] = f"{name} {words[-1][:length]}{'.' * (length == 1)}"
    twins, taken = Counter[str](), set[str]()
    for at, name in enumerate(names):
        while names[at] in taken:
            twins[name] += 1
            names[at] = f"{name} {twins[name] + 1}"
        taken.add(names[at])
    return names
