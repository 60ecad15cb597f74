"""JSON as people write it: in lines, with comments, trailing commas, bare keys or single quotes."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from hjson.decoder import HjsonDecoder, make_scanner, scanstring
from hjson.scanner import HjsonDecodeError

from bot.importer import limits
from bot.importer.playable import one_line
from bot.importer.results import Unusable
from bot.importer.rows import Found
from bot.ui.phrase import say

# An object is a tuple of pairs, so that a repeated key is noticed. An array is a list.
Pairs = tuple[tuple[str, Any], ...]

_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*(?:.*?\*/|.*+)"
_START = re.compile(
    rf"(?:\s++|{_COMMENT}|```\w*+)*+"
    r"(?:(?:export\s+default|(?:export\s+)?(?:const\s|let\s|var\s)?\s*+[\w.]++\s*+=)\s*+)?(?=[\[{])",
    re.DOTALL,
)
_SURELY_JSON = re.compile(r"""(?:\[\s*+)*+(?:\{\s*+(?:["'/]|\w++\s*+:)|["'\[/]|$)""")
_BETWEEN = re.compile(rf"(?:[\s,;`]++|{_COMMENT})*+", re.DOTALL)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "None": None, "NaN": None}
_BARE = re.compile(r"(?:(-?[0-9]++(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?)|\w++)(?=[ \t]*+[\n,\]}/#])")
_LONE_BACKSLASH = re.compile(r"""(\\["'\\/bfnrtu])|\\""")
_UNCLOSED = re.compile(r'^(?:[^"]*+"(?:[^"\\]|\\.)*+")*+[^"]*+"(?:[^"\\]|\\.)*+$')
_KEY_OR_BRACE = re.compile(
    rf"""("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\w++)(\s*+:)?|{_COMMENT}|([{{}}])""", re.DOTALL
)


class Number(str):
    """A number as it was written: as an option, 1.10 must not become 1.1."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Document:
    """A top-level value and the line that it starts on. A line that does not parse is `broken`."""

    line: int
    value: Any
    broken: str = ""


def _bare_value(_: object, text: str, start: int) -> tuple[Any, int]:
    """Hjson's own would round numbers, and take `Пушкин}, {…` to the end of its line for a string."""
    found = _BARE.match(text, start)
    if found is None or not (found[1] or found[0] in _WORDS):
        raise HjsonDecodeError("Expecting value", text, start)
    return Number(found[1]) if found[1] else _WORDS[found[0]], found.end()


def _string(text: str, start: int, *options: object) -> tuple[str, int]:
    """After a lost closing quote, Hjson would take the rest of the next key for a key with no quotes."""
    value, end = scanstring(text, start, *options)
    if text[end].isalnum():
        raise HjsonDecodeError("Expecting a comma", text, end)
    return value, end


_JSON = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=Number, parse_float=Number, parse_constant=lambda _: None, strict=False
)
_HJSON = HjsonDecoder(object_pairs_hook=tuple, strict=False)
_HJSON.parse_string, _HJSON.parse_tfnns = _string, _bare_value
_HJSON.parse_mlstring = partial(_bare_value, None)
_scan_hjson, _ = make_scanner(_HJSON)


def documents_in(text: str, found: Found) -> list[Document] | None:
    """None if the text is not meant as JSON."""
    start = _START.match(text)
    if start is None:
        return None
    text = "\n" * start[0].count("\n") + text[start.end() :]
    try:
        documents = _parse(text, found)
    except RecursionError:
        raise limits.too_deep() from None
    layer = [each.value for each in documents or () if isinstance(each.value, tuple | list)]
    for _ in range(limits.MAX_DEPTH):
        limits.check_count(max(map(len, layer), default=0) - 1)
        if any(type(node) is tuple and len(dict(node)) < len(node) for node in layer):
            raise repeated_key(*_first_repeat(text))
        layer = [
            child
            for node in layer
            for child in (node if type(node) is list else [value for _, value in node])
            if type(child) is list or type(child) is tuple
        ]
    if layer:
        raise limits.too_deep()
    return documents


def repeated_key(key: str, line: int) -> Unusable:
    return Unusable(say("reading-repeated-key", field=one_line(key, 40), line=str(line)))


def _first_repeat(text: str) -> tuple[str, int]:
    """The key and its line, which the parsers do not tell."""
    opened: list[set[str]] = [set()]
    for found in _KEY_OR_BRACE.finditer(text):
        if found[3] == "{":
            opened.append(set())
        elif found[3] and len(opened) > 1:
            opened.pop()
        elif found[2]:
            key = found[1].strip("\"'")
            with suppress(ValueError):
                key = json.loads(f'"{key}"')
            if key in opened[-1]:
                return key, text.count("\n", 0, found.start()) + 1
            opened[-1].add(key)
    return "", 1


def _parse(text: str, found: Found) -> list[Document] | None:
    try:
        return _in_sequence(text, _JSON.raw_decode)
    except ValueError:
        if documents := _by_line(text):
            return documents
    if not _SURELY_JSON.match(text.lstrip()) and not text.rstrip().endswith("]"):
        return None
    found.assume("reading-assumed-lenient")
    try:
        return _leniently(text)
    except HjsonDecodeError as error:
        # A string that has lost its closing quote runs on, and the fault shows only on the next line.
        unclosed = _UNCLOSED.search("\n".join(text.split("\n")[max(0, error.lineno - 2) : error.lineno - 1]))
        line, column = (error.lineno - 1, unclosed.end()) if unclosed else (error.lineno, error.colno)
        raise Unusable(say("reading-broken-json", line=str(line), column=str(column))) from None


def _leniently(text: str) -> list[Document]:
    # Hjson refuses the `\d` of a pattern, and runs off the end of a comment that is never closed.
    return _in_sequence(_LONE_BACKSLASH.sub(lambda found: found[1] or r"\\", text) + " /**/", _scan_hjson)


def _in_sequence(text: str, scan: Callable[[str, int], tuple[Any, int]]) -> list[Document]:
    documents: list[Document] = []
    line = 1
    start = end = 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        value, end = scan(text, start)
        if not isinstance(value, tuple | list):
            raise HjsonDecodeError("Extra data", text, start)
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
            documents += [Document(number, each.value) for each in _leniently(line)]
        except HjsonDecodeError:
            documents.append(Document(number, None, line))
    return documents
