"""Answers that name all the options in turn: an order, or a matching."""

import re
from collections.abc import Sequence

from bot.importer.labels import AS_LATIN, places_of
from bot.importer.rows import Listed, Row

_ORDER = re.compile(
    r"(?:располож|расстав|упорядоч|выстро|установ|восстанов)\w+(?:.{0,120}(?:порядк|порядок|последовательн|возрастан|убыван|хронолог))"
    r"|упорядоч(?:и|ь)те|\b(?:put|arrange|sort|rank|place)\b.{0,80}\border\b|^(?:arrange|order|sort) ",
    re.IGNORECASE | re.DOTALL,
)
_SEQUENCE = re.compile(r"последовательност|в (?:том )?порядке", re.IGNORECASE)
_MATCH = re.compile(
    r"(?:установ\w+|укажите) соответстви|найдите соответстви|соотнес|сопостав(?:ь|ит)|\bmatch (?:the|each)\b",
    re.IGNORECASE,
)
_PAIR = re.compile(r"(\S.*?)\s(?:[-–—=|]|->|→)\s(\S.*)", re.DOTALL)


def _signs(answer: str) -> list[str]:
    """The letters and numbers of «2431» or «А-2, Б-3», if it has nothing else."""
    if len(answer) > 100 or re.search(r"[^\W\d_]{11}", answer):
        return []
    return re.findall(r"[^\W\d_]|10(?![0-9])(?<![0-9]10)|[0-9]", answer.lower())


def _index(sign: str, listed: Listed) -> int | None:
    for labels, wanted in (
        (listed.labels, sign),
        ([x.translate(AS_LATIN) for x in listed.labels], sign.translate(AS_LATIN)),
    ):
        if wanted in labels:
            return labels.index(wanted)
    is_free = (
        not any(listed.labels) and places_of(sign) and places_of(sign)[0] in range(1, len(listed.texts) + 1)
    )
    return places_of(sign)[0] - 1 if is_free else None


def _indexes(signs: Sequence[str], listed: Listed) -> list[int]:
    found = [index for each in signs if (index := _index(each, listed)) is not None]
    return found if len(found) == len(signs) else []


def take_sequence(row: Row, *, is_marked: bool) -> None:
    """Leaves any other row as it is."""
    answer, options = " ".join(row.answers) or row.keyed, Listed(row.labels, row.options)
    signs, stem = _signs(answer), (row.stem or row.question)[:300]
    if row.kind or len(row.options) < 2 or answer in row.options or (is_marked and not _MATCH.search(stem)):
        return
    if row.lists and (pairs := _pairs(signs, row.lists[-1], options)):
        row.kind, row.pairs = "match", pairs[0]
        row.options = tuple(each for each in pairs[1] if each not in dict(pairs[0]).values())
        row.question = row.stem + "".join(
            f"\n{x}. {y}" for each in row.lists[:-1] for x, y in zip(*each, strict=True)
        )
    elif sorted(order := _indexes(signs, options)) == list(range(len(row.options))) and (
        _ORDER.search(stem) or (len(order) > 2 and order != sorted(order))
    ):
        row.kind, row.right = "order", tuple(order)
    elif order != sorted(order) and _SEQUENCE.search(stem) and row.stem and all(row.labels):
        # Only some are to be put in order, so their labels are typed.
        row.question += "".join(f"\n{x}) {y}" for x, y in zip(row.labels, row.options, strict=False))
        row.kind, row.options, row.answers, row.keyed = "text", (), ("".join(signs),), ""
        return
    else:
        _doubt(row, stem, signs)
        return
    if row.answers and row.keyed and _signs(row.keyed) != signs:
        row.doubt("reading-answers-disagree")
    row.answers, row.keyed = (), ""


def _pairs(
    signs: list[str], left: Listed, right: Listed
) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]] | None:
    """The pairs, and all the right sides. Either list may come first in the answer."""
    for items, sides in ((left, right), (right, left)):
        count = len(items.texts)
        if len(signs) == 2 * count and sorted(order := _indexes(signs[::2], items)) == list(range(count)):
            given = [index for _, index in sorted(zip(order, _indexes(signs[1::2], sides), strict=False))]
        elif len(signs) == count and any(items.labels) and not _indexes(signs, items):
            given = _indexes(signs, sides)
        else:
            given = _grouped(signs, sides, items)
        if len(given) == count:
            return tuple(zip(items.texts, [sides.texts[each] for each in given], strict=True)), sides.texts
    return None


def _grouped(signs: list[str], groups: Listed, items: Listed) -> list[int]:
    """«1 — а, в; 2 — б»: each item's group."""
    given: dict[int, int] = {}
    group = None
    for sign in signs:
        in_groups, in_items = _index(sign, groups), _index(sign, items)
        if in_groups is not None and in_items is None:
            group = in_groups
        elif group is None or in_items is None or in_groups is not None or in_items in given:
            return []
        else:
            given[in_items] = group
    return [given[each] for each in sorted(given)]


def _is_a_combination(option: str) -> bool:
    """«1-А, 2-В, 3-Б»."""
    return len(option) < 40 and len(_signs(option)) > 2 and not re.search(r"[^\W\d_]{3}", option)


def _doubt(row: Row, stem: str, signs: list[str]) -> None:
    """Options may be ready-made orders or matchings to choose from, and then one is named or marked."""
    if row.right or len(signs) == 1 or all(map(_is_a_combination, row.options)):
        return
    if _MATCH.search(stem):
        sides = [(found[1], found[2]) for each in row.options if (found := _PAIR.fullmatch(each))]
        if len(sides) == len(row.options):
            row.pairs, row.options = tuple(sides), ()
        elif row.lists:
            row.pairs = tuple(zip(row.lists[-1].texts, row.options, strict=False))
            row.options = row.options[len(row.pairs) :]
        else:
            row.doubt("reading-no-pairs")
            return
        row.kind, row.question = "match", row.stem or row.question
    elif _ORDER.search(stem) and not any(re.search(r",.*,|[–→>].*[–→>]", each) for each in row.options):
        row.kind, row.right = "order", tuple(range(len(row.options)))
    else:
        return
    row.doubt("reading-no-sequence")
