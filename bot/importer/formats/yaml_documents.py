"""YAML, as the values that JSON would give. Scalars stay text: `no` and `1.10` may be options."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from bot.importer import limits
from bot.importer.formats.lenient import Document, repeated_key
from bot.importer.names import ANSWERING, name_of
from bot.importer.results import Unusable
from bot.ui.phrase import say

_WORDS = {"true": True, "false": False, "~": None}


@dataclass(slots=True)
class _Node:
    """A collection that is being read. `before` is the weight of all that came before it."""

    start: Any
    before: int
    items: list[Any] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)


def documents_in(text: str) -> list[Document]:
    try:
        return [Document(0, _values(text))]
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):
            raise limits.too_deep() from None
        mark = getattr(error, "problem_mark", None)
        # A quote or a bracket that is never closed is noticed only further down.
        if any(sign in str(getattr(error, "context", "")) for sign in ("quoted", "flow", "simple key")):
            mark = getattr(error, "context_mark", mark)
        line = mark.line if mark else text.encode()[: getattr(error, "position", 0)].count(b"\n")
        raise Unusable(say("reading-broken-yaml", line=str(line + 1))) from None


def _values(text: str) -> Any:
    """Built from the parser's events, so that an alias weighs as much as what it stands for."""
    opened = [_Node(None, 0)]
    anchors: dict[str, tuple[Any, int]] = {}
    weight = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        start: Any = event
        before = weight
        if isinstance(event, yaml.CollectionStartEvent):
            limits.check_depth(len(opened))
            opened.append(_Node(event, weight))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = opened.pop()
            start, before, weight = node.start, node.before, weight + 10
            value: Any = _pairs(node.items) if isinstance(event, yaml.MappingEndEvent) else node.items
        elif isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _WORDS.get(event.value, event.value)
            weight += 10 + len(event.value)
        elif isinstance(event, yaml.AliasEvent) and event.anchor in anchors:
            value, size = anchors[event.anchor]
            weight += size
        elif isinstance(event, yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem_mark=start.start_mark)
        else:
            continue
        limits.check_characters(weight)
        if start.anchor:
            anchors[start.anchor] = value, weight - before
        parent = opened[-1]
        if isinstance(parent.start, yaml.MappingStartEvent) and len(parent.items) % 2 == 0:
            if (value := str(value)) in parent.keys:
                raise repeated_key(value, start.start_mark.line + 1)
            parent.keys.add(value)
        elif value == "null" and isinstance(parent.start, yaml.MappingStartEvent):
            value = value if name_of(parent.items[-1]).role in ANSWERING else None
        parent.items.append(value)
    return opened[0].items[0] if len(opened[0].items) == 1 else opened[0].items


def _pairs(items: list[Any]) -> tuple[tuple[str, Any], ...]:
    own = dict(zip(items[::2], items[1::2], strict=True))
    merged = own.pop("<<") if isinstance(own.get("<<"), tuple) else ()
    return tuple((dict(merged) | own).items())
