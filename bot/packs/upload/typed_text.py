"""Text as a person typed or pasted it, before Telegram took its backticks and cut it into messages."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.core.incoming import IncomingMessage
from bot.ui.board import TEXT_LENGTH
from bot.ui.html import length

# Some of Telegram's apps cut at the limit, and some at a good place in the second half.
MAY_BE_CUT = TEXT_LENGTH // 2 - 48

# How a line of a test begins: with a number, a letter, a bullet, or a label such as «Ответ:».
_BEGINNING = re.compile(r"(\d{1,4}[.)])\s|([^\W\d_][.)])\s|([-+*•])|(\w{3,20}:)")
_PAIR = re.compile(r"\s[—–-]\s+\S")
_ONE_PAIR = re.compile(r"(?:\S+ ){2,}(?:\S+\? [—–-]|\S+ [—–])(?: \w[\w-]*){1,3}\.?")


def with_backticks(message: IncomingMessage) -> str:
    """A text that is all one block of code is only a quotation."""
    units, text, end = message.text.encode("utf-16-le"), "", 0
    for code in sorted(message.code):
        start, stop = 2 * code.start, 2 * code.end
        if start >= end and not (code.block and stop - start >= len(units)):
            before, inside = (
                part.decode("utf-16-le", "ignore") for part in (units[end:start], units[start:stop])
            )
            block = code.block or "\n" in inside
            text += before + (f"```{code.language}\n{inside.rstrip()}\n```" if block else f"`{inside}`")
            end = stop
    return text + units[end:].decode("utf-16-le", "ignore")


def may_be_cut(text: str) -> bool:
    return length(text) >= MAY_BE_CUT


def looks_like_questions(text: str) -> bool:
    """Whether it is worth reading. A greeting or a player's guess is not."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > 2 or may_be_cut(text) or re.search(r'\{[^{}]*(?:[=~]|":)', text):
        return True
    if len(lines) == 2:
        return all(_PAIR.search(line) or re.search(r"[;\t|].", line) for line in lines)
    return bool(_ONE_PAIR.fullmatch(text.strip()))


def _beginning(line: str) -> str:
    found = _BEGINNING.match(line)
    return "" if found is None else found[4] or str(found.lastindex)


def joined(parts: Sequence[tuple[str, int]]) -> tuple[str, list[int]]:
    """Each part comes with its length as it was sent. Returns the text, and where its seams are.

    Telegram drops the blanks at a cut. They are taken to be those that such a line has before it elsewhere.
    """
    breaks: dict[str, Counter[str]] = {}
    for part, _ in parts:
        for found in re.finditer(r"(\n+)(.+)", part):
            breaks.setdefault(_beginning(found[2]), Counter())[found[1]] += 1
    (text, sent), seams = parts[0], []
    for part, size in parts[1:]:
        beginning, last_line = _beginning(part), text.rpartition("\n")[2]
        usual = breaks[beginning].most_common(1)[0][0] if beginning in breaks else ""
        # «1» and «2. Кто…» are the twelfth question.
        if beginning and usual and not (sent >= TEXT_LENGTH and last_line.isdecimal()):
            blank = usual
        elif sent >= TEXT_LENGTH:
            blank = ""
        else:
            goes_on = not usual or part[0].islower() or part[0] in "—–" or last_line[-1] in "—–,"
            blank = " " if goes_on or _BEGINNING.fullmatch(f"{last_line} ") else usual
        seams.append(len(text))
        text, sent = text + blank + part, size
    return text, seams
