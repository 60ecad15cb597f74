"""What sets the right options apart: a sign beside them, or a look. It is a mark if the file bears it out."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bot.importer.formats.styles import BOLD, HIGHLIGHT, ITALIC, STRUCK, Look, Styled
from bot.importer.rows import OF_A_PART, OF_THE_LABEL, SIGN, Found, Row, look_of, start_of
from bot.ui.phrase import say

_VERDICT = r"(?:верн|правильн)[а-я]{1,3}(?: ответ| вариант)?|correct(?: answer)?|right|[+*✓✔]"
_TICK, _END = "[✓✔✅☑]\ufe0f?", r"\s*+[.;,]?"
_ODD = r"[^\w\s.,;:?()«»\"'“”…%°$€₽\[\]{}`/\\\-–−\ufffc\U00100000-\U0010ffff]"
# Each finds the option's own text. «C++» and «**kwargs» are not marked.
_SIGNS = {
    name: re.compile(pattern, re.DOTALL | re.IGNORECASE)
    for name, pattern in {
        "✓": rf"{_TICK}\s*(\S.*)|(.*\S)\s*{_TICK}(?:\s*\([^()]{{1,30}}\)|\s*(?:{_VERDICT}))?{_END}",
        "(+)": rf"[(\[](?:{_VERDICT})[)\]]\s*(\S.*)|(.*[^\s*_])\s*[*_]?[(\[](?:{_VERDICT})[)\]][*_]?{_END}"
        rf"|(.*\S)\s+[-–—←]\s+(?:{_VERDICT}){_END}",
        "+…": r"\+(?!\+)\s*(\S.*)",
        "*…": r"\*(?!\*)\s*(\S.*)",
        "…+": rf"(.*[^+\s])\s*\+{_END}|(.*\+)\s+\+{_END}",
        "…*": rf"(.*[^*\s])\s*\*{_END}",
        "**…**": r"\*\*(.+)\*\*[.;]?",
        "…←": r"(.*\S)\s(?:!++|<[-=]*+|←)|(.*[^!])!{3}",
        "(%)": rf"(.*\S)\s*\([0-9]{{2,3}}(?:[.,][0-9]+)? ?%\){_END}",
    }.items()
}
_OWN_SIGN = re.compile(
    rf"({_ODD}{{1,3}})\s*+(\w.*)|(.*[^\s])(?<!{_ODD})\s*+({_ODD}{{1,3}}){_END}|(.*\S)\s(\([^()]{{1,30}}\))",
    re.DOTALL,
)
_CROSS = r"[❌✗✘]\ufe0f?|\((?:не ?(?:верн|правильн)[а-я]{1,3}(?: ответ)?|incorrect|wrong)\)"
_CROSSES = re.compile(rf"(?:{_CROSS})\s*(\S.*)|(.*\S)\s*(?:{_CROSS})", re.DOTALL | re.IGNORECASE)
_CYRILLIC = re.compile("[а-я]", re.IGNORECASE)
_NO_SHARE = re.compile(r"(.*\S)\s*\((?:0|-[0-9]+) ?%\)[.;]?", re.DOTALL)
_DASHES = re.compile(r"(?:[-–—]|\([-–—]\))\s*(\S.*)|(.*\S)\s*(?:[-–—]|\([-–—]\))[.;]?", re.DOTALL)
_SIGNED = re.compile("[-+−][0-9]")
_CHARGED = re.compile(r"\w[-+−–]")
# These mean nothing else, however few questions have them.
_SURE = {"✓", "(+)", *(SIGN + each for each in "+*✓✔✅☑☒●■=")}
_OF_WRONG_ONES = {STRUCK, *(SIGN + each for each in "-–—•·○◦☐□❌✗✘")}
SAMPLE = 500

Options = tuple[int, ...]
# For each sign that some options have and others lack: those, each with its text as it is without the sign.
Signs = Mapping[str, Mapping[int, str]]


def give_looks(found: Found) -> None:
    """To a table's options, from the cells between their question's line and the next one's."""
    starts = sorted(map(start_of, found.rows)) if found.styles else []
    cells: defaultdict[tuple[str, int], list[Styled]] = defaultdict(list)
    for line, styled in found.styles.items():
        if (index := bisect_right(starts, line)) and starts[index - 1][0] == line[0]:
            cells[starts[index - 1]] += styled
    for row in found.rows if cells else ():
        if len(row.options) < 30 and (own := cells.get(start_of(row))):
            row.looks = tuple(_look_among(own[:100], each, row.question) for each in row.options)


def _look_among(cells: Sequence[Styled], option: str, question: str) -> Look:
    holding = [cell for cell in cells if option and option in cell.text]
    if (cell := min(holding, key=lambda x: (x.text.strip() == question, len(x.text)), default=None)) is None:
        return Look()
    whole = [found.start() for found in re.finditer(rf"(?<!\w){re.escape(option)}(?!\w)", cell.text)]
    at = whole[-1] if whole else cell.text.rfind(option)
    return look_of(cell[at : at + len(option)])


def signs_of(row: Row) -> Signs:
    signs: defaultdict[str, dict[int, str]] = defaultdict(dict)
    # Beside «OH-», the sign of «H+» is its charge.
    charged = any(x.endswith(("-", "−", "–")) and _CHARGED.fullmatch(x[-2:]) for x in row.options)
    signed = sum(bool(_SIGNED.match(option)) for option in row.options) > 1
    for at, option in enumerate(row.options):
        for trait in row.looks[at] if row.looks[at:] else ():
            # Latin names are set in italics.
            if trait != ITALIC or not (option.isascii() and any(map(_CYRILLIC.search, row.options))):
                signs[trait][at] = option
        if (
            not option
            or len(option) > 2000
            or (signed and _SIGNED.match(option))
            or option.replace(" ", "").isalnum()
        ):
            continue
        if charged and _CHARGED.fullmatch(option[-2:]):
            continue
        for name, pattern in _SIGNS.items():
            if found := pattern.fullmatch(option):
                signs[name][at] = found[found.lastindex or 0]
                break
        else:
            if own := _OWN_SIGN.fullmatch(option):
                signs[f"{own[1]}…" if own[1] else f"…{own[4] or own[6]}"][at] = own[2] or own[3] or own[5]
    everyone = sum(map(bool, row.options))
    return {
        name: each
        for name, each in signs.items()
        if len(each) < everyone and _trait(name) not in _OF_WRONG_ONES
    }


def _trait(sign: str) -> str:
    return sign.removeprefix(OF_THE_LABEL).removeprefix(OF_A_PART)


def marks_in(rows: Sequence[tuple[Row, Signs]]) -> list[str]:
    """The signs that are marks, the most telling first."""
    sample = rows[:: len(rows) // SAMPLE + 1]
    unanswered = [(row, signs) for row, signs in sample if not (row.answers or row.keyed or row.right)]
    judged = unanswered if 2 * len(unanswered) >= len(sample) else sample
    seen = Counter(name for _, signs in judged for name in signs)
    alone = Counter(name for _, signs in judged for name, each in signs.items() if len(each) == 1)
    shares = Counter[str]()
    for row, signs in judged:
        shares.update({name: round(100 * len(each) / len(row.options)) for name, each in signs.items()})
    likely = [
        name
        for name, count in seen.items()
        if not name.startswith(OF_A_PART) and 5 * count >= len(judged) and shares[name] <= 62 * count
    ]
    likely = sorted(likely, key=lambda name: (-alone[name], shares[name]))
    likely = [
        name for at, name in enumerate(likely) if not any(_exclude(x, name, judged) for x in likely[:at])
    ]
    # An unknown sign, or italics, may be part of the text. It counts if most questions have it.
    usual = [
        name for name in likely if _is_known(name) or (2 * alone[name] > len(judged) and alone[name] > 1)
    ]
    covered = sum(any(name in signs for name in usual) for _, signs in judged)
    is_borne_out = 2 * covered > len(judged) or (
        judged is unanswered and covered > 4 and 4 * covered > len(judged)
    )
    sure = [name for name in _SURE if any(name in signs for _, signs in rows)]
    return list(dict.fromkeys([*usual * is_borne_out, *sorted(sure)]))


def _is_known(sign: str) -> bool:
    return sign in _SIGNS or not ("…" in sign or sign.startswith(SIGN) or _trait(sign) == ITALIC)


def _exclude(first: str, second: str, rows: Sequence[tuple[Row, Signs]]) -> bool:
    """Whether the second mostly stands on other options than the first, as red does beside green."""
    both = [signs for _, signs in rows if first in signs and second in signs]
    return 2 * sum(signs[first].keys().isdisjoint(signs[second]) for signs in both) > max(len(both), 1)


def explaining(rows: Sequence[Row]) -> list[tuple[Row, Signs, str]]:
    """Each row with its signs, and the one that stands on just the right options wherever those are known.

    Here anything that an option begins or ends with may be the mark, if most questions have it.
    """
    every = [(row, {**_words_of(row), **signs_of(row)}) for row in rows]
    known = [(row, signs) for row, signs in every if row.right]
    fitting = {
        name: sum(name in signs for _, signs in every)
        for name in (known[0][1] if known else ())
        if all(tuple(signs.get(name, ())) == row.right for row, signs in known)
        # A full stop that ends each list is punctuation.
        and (name != "… ." or any(len(x.options) - 1 not in own[name] for x, own in every if name in own))
    }
    best = max(fitting, key=fitting.__getitem__, default="")
    is_usual = best and fitting[best] > len(known) and 2 * fitting[best] >= len(rows)
    return [(row, signs, best) for row, signs in every] if is_usual else []


def _words_of(row: Row) -> Signs:
    signs: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for at, option in enumerate(row.options):
        if first := re.fullmatch(r"(\S+\s|\W)\s*(\S.*)", option[:2000], re.DOTALL):
            signs[f"{first[1].strip()} …"][at] = first[2]
        if last := re.fullmatch(r"(.*?\S)\s*(\s\S+|\W)", option[:2000], re.DOTALL):
            signs[f"… {last[2].strip()}"][at] = last[1]
        if option.isupper():
            signs["capitals"][at] = option.lower()
    return {name: each for name, each in signs.items() if len(each) < sum(map(bool, row.options))}


def take_marks(row: Row, signs: Signs, marks: Iterable[str]) -> list[Options]:
    """Returns what each says. Their signs leave the texts, as do those of the wrong options."""
    own = [name for name in marks if name in signs]
    # A selection by mouse often misses the label, or covers only a few words. Those in bold may be stress.
    traits = {_trait(name) for name in marks} - {BOLD, ITALIC}
    said = [tuple(signs[name]) for name in own if not name.startswith(OF_THE_LABEL)]
    said = said or [tuple(signs[name]) for name in own]
    if len(said) < 2 and (partly := [at for x in signs if _trait(x) in traits for at in signs[x]]):
        said = (
            [tuple(sorted({*partly, *(at for each in said for at in each)}))]
            if not own or _trait(own[0]) in traits
            else said
        )
    said = _with_rivals(said, signs, own)
    texts = dict(enumerate(row.options))
    for name in own:
        texts |= {at: text for at, text in signs[name].items() if text != row.options[at]}
    others = [at for at, text in texts.items() if text and not any(at in each for each in said)]
    for pattern in [_CROSSES, *[_DASHES] * bool(said), *[_NO_SHARE] * ("(%)" in own)]:
        found = {at: pattern.fullmatch(texts[at][:2000]) for at in others}
        are_all_dashed = all(found.values()) and not any(_SIGNED.match(texts[at]) for at in others)
        if pattern is not _DASHES or are_all_dashed:
            texts |= {at: each[each.lastindex or 0] for at, each in found.items() if each}
    row.options = tuple(texts.values())
    return said


def _with_rivals(said: list[Options], signs: Signs, marks: Sequence[str]) -> list[Options]:
    """What else an option's look may say: a marker pen elsewhere, or a mark that has run on to a label."""
    if len(said) != 1:
        return said
    in_texts = {at for name in signs if not name.startswith(OF_THE_LABEL) for at in signs[name]}
    if in_texts and any(at not in in_texts and at - 1 in in_texts for at in said[0]):
        return [*said, tuple(at for at in said[0] if at in in_texts)]
    penned = (tuple(each) for name, each in signs.items() if name.startswith(HIGHLIGHT) and name not in marks)
    return [*said, *(each for each in penned if len(each) == 1 and each[0] not in said[0])]


def hinted(signs: Signs) -> Options | None:
    """The option that is set apart in a way that the file does not bear out."""
    alone = {
        tuple(each)
        for name, each in signs.items()
        if len(each) == 1 and _is_known(name) and not name.startswith(OF_A_PART)
    }
    return alone.pop() if len(alone) == 1 else None


def note(found: Found, marks: Sequence[str]) -> None:
    signs = [x.removeprefix(SIGN) for x in marks if x in _SIGNS or "…" in x or x.startswith(SIGN)]
    if signs:
        found.assume("reading-assumed-marks", marks=" ".join(signs))
    if len(signs) < len(marks):
        found.assumptions.append(say("reading-assumed-styles"))
