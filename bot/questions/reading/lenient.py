"""JSON as people write it: in lines, with comments, trailing commas, bare keys or single quotes."""

import json
import re
from dataclasses import dataclass
from typing import Any

import hjson

from bot.phrase import say
from bot.questions.reading import limits
from bot.questions.reading.results import Unusable
from bot.questions.reading.rows import Found

# An object is a tuple of pairs, so that a repeated key loses nothing. An array is a list.
Pairs = tuple[tuple[str, Any], ...]

# Hjson also supplies missing commas, but is too slow to refuse a larger file in time.
_HJSON_CHARACTERS = 500_000

_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*(?:.*?\*/|.*+)"
_START = re.compile(
    rf"(?:\s++|{_COMMENT}|```\w*+)*+"
    r"(?:(?:export\s+default|(?:export\s+)?(?:const\s|let\s|var\s)?\s*+[\w.]++\s*+=)\s*+)?(?=[\[{])",
    re.DOTALL,
)
_SURELY_JSON = re.compile(r"""(?:\[\s*+)*+(?:\{\s*+(?:["'/]|\w++\s*+:)|["'\[/]|$)""")
_STRICT = r"""(?:"(?:[^"\\]++|\\["\\/bfnrtu])*+"|[\s\d:\[\]{}.+-]++|,(?=\s*+[^\s\]}/\#]))*+"""
_LOOSE = re.compile(
    rf"""(?P<strict>{_STRICT})(?:(?P<comment>{_COMMENT})|(?P<comma>,(?=(?:\s++|{_COMMENT})*+[\]}}]))"""
    r"""|(?P<string>"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+')|(?P<key>[^\W\d]\w*+(?=\s*+:))"""
    r"""|(?P<other>\w++|["'].*+|.|$))""",
    re.DOTALL,
)
_PYTHON = {"True": "true", "False": "false", "None": "null"}
_BETWEEN = re.compile(r"[\s,;`]*")


class Number(str):
    """A number as it was written: as an option, 1.10 must not become 1.1."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Document:
    """A top-level value and the line that it starts on. A line that does not parse is `broken`."""

    line: int
    value: Any
    broken: str = ""


_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=Number, parse_float=Number, parse_constant=lambda _: None, strict=False
)


def documents_in(text: str, found: Found) -> list[Document] | None:
    """None if the text is not meant as JSON."""
    start = _START.match(text)
    if start is None:
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :]
    too_deep = Unusable(say("reading-too-deep", limit=limits.MAX_DEPTH))
    try:
        documents = _parse(text, found)
    except RecursionError:
        raise too_deep from None
    layer = [each.value for each in documents or () if isinstance(each.value, tuple | list)]
    for _ in range(limits.MAX_DEPTH):
        limits.check_count(max(map(len, layer), default=0) - 1)
        layer = [
            child
            for node in layer
            for child in (node if type(node) is list else [value for _, value in node])
            if type(child) is list or type(child) is tuple
        ]
    if layer:
        raise too_deep
    return documents


def _parse(text: str, found: Found) -> list[Document] | None:
    try:
        return _in_sequence(text)
    except json.JSONDecodeError:
        if documents := _by_line(text):
            return documents
    if not _SURELY_JSON.match(text.lstrip()) and not text.rstrip().endswith("]"):
        return None
    found.assume("reading-assumed-lenient")
    try:
        return _in_sequence(_LOOSE.sub(_tightened, text))
    except json.JSONDecodeError as error:
        if documents := _without_commas(text):
            return documents
        raise Unusable(say("reading-broken-json", line=str(error.lineno), column=str(error.colno))) from None


def _in_sequence(text: str) -> list[Document]:
    documents: list[Document] = []
    line = 1
    start = end = 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        value, end = _DECODER.raw_decode(text, start)
        if not isinstance(value, tuple | list):
            raise json.JSONDecodeError("Extra data", text, start)
        documents.append(Document(line, value))
        limits.check_count(len(documents) - 1)
    return documents


def _by_line(text: str) -> list[Document]:
    """JSON Lines, of which a few are broken. Empty if the text is something else."""
    if not text.lstrip().startswith("{"):
        return []
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    whole = sum(line.startswith("{") and line.rstrip(", \t").endswith("}") for _, line in lines)
    if len(lines) < 2 or 2 * whole < len(lines) or not lines[0][1].rstrip("[{ ").strip():
        return []
    limits.check_count(whole - 1)
    documents = []
    for number, line in lines:
        try:
            documents += [Document(number, each.value) for each in _in_sequence(_LOOSE.sub(_tightened, line))]
        except json.JSONDecodeError:
            documents.append(Document(number, None, line))
    return documents


def _tightened(token: re.Match[str]) -> str:
    """A run of strict JSON, and the strict spelling of what follows it. Lines keep their numbers."""
    kind = token.lastgroup or "other"
    text = token[kind]
    if kind in ("comment", "comma"):
        text = "\n" * text.count("\n")
    elif kind == "key":
        text = f'"{text}"'
    elif kind == "string":
        text = '"' + re.sub(r'\\.|"', _escape, text[1:-1], flags=re.DOTALL) + '"'
    return token["strict"] + _PYTHON.get(text, text)


def _escape(found: re.Match[str]) -> str:
    if found[0] == "\\'":
        return "'"
    return found[0] if found[0][1:] in tuple('"\\/bfnrtu') else "\\" + found[0]


def _without_commas(text: str) -> list[Document]:
    """Hjson takes any unquoted line for a string, so it gets only texts in which all is quoted."""
    if len(text) > _HJSON_CHARACTERS:
        return []
    tight = _LOOSE.sub(_tightened, text)
    outside = re.sub(r'"(?:[^"\\]++|\\.)*+"|true|false|null', "", tight)
    if re.search(r"[^\s\d:,\[\]{}-]|\d[ \t]+\S", outside):
        return []
    try:
        return [Document(1, hjson.loads(tight, object_pairs_hook=tuple, parse_int=Number, strict=False))]
    except (ValueError, IndexError):
        return []
