"""Anki's text export: header lines, and a note a line."""

import re

from bot.importer import limits
from bot.importer.formats.delimited import lines_of
from bot.importer.rows import Found, Row
from bot.ui.phrase import say

_HEADER = re.compile(r"(?:#[a-z ]{3,20}:.*\n)++")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c[0-9]+::(.*?)(?:::[^{}]*)?\}\}")


def is_anki(text: str) -> bool:
    return text.startswith(("#separator:", "#html:"))


def read_anki(text: str, found: Found) -> None:
    header = lines[0] if (lines := _HEADER.match(text)) else ""
    about = dict(line[1:].split(":", 1) for line in header.splitlines())
    named = about.get("separator", "tab")
    own = {
        name: int(value) - 1
        for name, value in about.items()
        if name.endswith(" column") and re.fullmatch("[0-9]{1,2}", value)
    }
    found.is_plain = about.get("html") == "false"
    # The notes keep their lines' numbers.
    notes = "\n" * header.count("\n") + text[len(header) :]
    for line in lines_of(notes, _SEPARATORS.get(named.lower(), named[:1] or "\t")):
        front, back, *rest = [*(x for at, x in enumerate(line.cells) if at not in own.values()), "", ""]
        row = Row(line.place, front, answers=(back,), explanation=next(filter(None, rest), ""))
        if gaps := _CLOZE.findall(front[:2000]):
            row.question, row.answers = _CLOZE.sub("___", front[:2000]), (", ".join(gaps),)
            row.explanation = back
        row.topic = line.cell(own["deck column"]).rpartition("::")[2] if "deck column" in own else ""
        row.fault = say("reading-needs-sound") if "[sound:" in front else None
        found.rows.append(row)
        limits.check_count(len(found.rows))
