"""The runs of an RTF file, for `looks`."""

import re

from bot.importer import limits
from bot.importer.formats.looks import coloured
from bot.importer.formats.styles import HIDDEN, HIGHLIGHT, UNDERLINED, Run

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?[0-9]{1,10})? ?|\\'(?P<byte>[0-9a-fA-F]{2})|\\(?P<sign>.)"
    rb"|(?P<brace>[{}])|(?P<text>[^\\{}]++)",
    re.DOTALL,
)
_COLOUR = re.compile(rb"(?:\\red([0-9]{1,3})\s*\\green([0-9]{1,3})\s*\\blue([0-9]{1,3}))?\s*;")
_UNSEEN = re.compile(r"\*|\w+tbl|stylesheet|info|pict|object|listtext|pntext|(?:head|foot)er\w?|footnote")
_PAINTS = {"cf": "color", "highlight": HIGHLIGHT, "chcbpat": "fill", "cb": "fill"}
_TRAITS = ("color", HIGHLIGHT, "fill", "ul", "v")
# Word itself leaves a group open for each paragraph of some lists.
_MOST_GROUPS = 1000


def runs_of(data: bytes) -> list[Run]:
    table = re.search(rb"\\colortbl([^{}]*)", data)
    colours = [
        bytes(min(int(x or 0), 255) for x in each) for each in _COLOUR.findall(table[1] if table else b"")
    ]
    page = re.search(rb"\\ansicpg(125[0-8])", data[:1000])
    encoding = "cp1251" if page is None or b"\\fcharset204" in data else f"cp{int(page[1])}"
    groups: list[dict[str, str]] = [{}]
    runs: list[Run] = []
    # After a character in Unicode come its `spare` stand-ins for old programs.
    spare = at = 0
    while token := _TOKEN.match(data, at):
        word, number = (token["word"] or token["sign"] or b"").decode("latin-1"), int(token["number"] or 1)
        at, look, text = token.end() + max(number, 0) * (word == "bin"), groups[-1], ""
        if token["brace"]:
            if token["brace"] == b"{":
                groups.append(dict(look))
                limits.check_depth(len(groups), _MOST_GROUPS)
            elif groups[1:]:
                groups.pop()
        elif "unseen" in look or _UNSEEN.fullmatch(word):
            look["unseen"] = ""
        elif word in ("u", "par"):
            text, spare = ("\n", 0) if word == "par" else (chr(number % 0x10000), int(look.get("uc", 1)))
        elif word in ("", "\\", "{", "}"):
            own = bytes.fromhex(token["byte"].decode()) if token["byte"] else token["text"] or token["sign"]
            whole = own.translate(None, b"\r\n").decode(encoding, "replace")
            text, spare = whole[spare:], max(spare - len(whole), 0)
        else:
            look |= _changes(word, number, colours)
        if text:
            runs.append(Run(text, " ".join(look.get(each, "") for each in _TRAITS), look.get("script", "")))
            limits.check_prose(len(runs))
    return runs


def _changes(word: str, number: int, colours: list[bytes]) -> dict[str, str]:
    if word in _PAINTS:
        return {_PAINTS[word]: coloured(_PAINTS[word], colours[number] if 0 < number < len(colours) else b"")}
    if word.startswith("ul") and word != "ulc":
        return {"ul": UNDERLINED * (number != 0 and word != "ulnone")}
    match word:
        case "super" | "sub" | "nosupersub":
            return {"script": word}
        case "v":
            return {"v": HIDDEN * bool(number)}
        case "uc":
            return {"uc": str(max(number, 0))}
    return dict.fromkeys((*_TRAITS, "script"), "") if word == "plain" else {}
