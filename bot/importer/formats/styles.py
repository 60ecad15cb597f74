"""Text with the look of each of its characters."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

# Text that was pasted from the web is often not quite black, and looks the same.
DARK = "(?:[0-4][0-9A-Fa-f]){3}"
PLAIN = re.compile(rf"0|false|none|normal|auto|white|clear|transparent|#?(?:{DARK}|(?i:ffffff))")
BOLD, ITALIC, UNDERLINED, STRUCK, HIDDEN = "bold", "italic", "underlined", "struck", "hidden"
# A marker pen's trait is this, a dash and its colour.
HIGHLIGHT = "highlight"
# By the tags that DOCX and XLSX have for them.
OFFICE_TRAITS = {"b": BOLD, "i": ITALIC, "strike": STRUCK, "u": UNDERLINED}
# What stands in backticks is shown as it was typed.
CODE = re.compile(r"(```.*?```|`[^`\n]++`)", re.DOTALL)
_LOWERED = dict(zip("0123456789+-−=()aeoxhklmnpst", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜ", strict=True))
_RAISED_ANYWAY = re.compile(r"st|nd|rd|th|[°®™²³¹'*]*")

Look = frozenset[str]


class Run(NamedTuple):
    """`style` has a word for each trait, such as `BOLD` or a colour. `script` begins with "sup" or "sub"."""

    text: str
    style: str = ""
    script: str = ""


@dataclass(frozen=True, slots=True)
class Styled:
    """It has a style for each character, or none if it is plain."""

    text: str = ""
    styles: tuple[str, ...] = ()

    def __getitem__(self, part: slice) -> "Styled":
        return Styled(self.text[part], self.styles[part])

    def __add__(self, other: "Styled") -> "Styled":
        padded = (each.styles or ("",) * len(each.text) for each in (self, other))
        return Styled(self.text + other.text, sum(padded, ()) if self.styles or other.styles else ())

    def strip(self) -> "Styled":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def lines(self) -> list["Styled"]:
        return [self[each.start() : each.end()] for each in re.finditer(r"(?m)^.*$", self.text)]

    def look(self, share: float = 0.5) -> Look:
        """The traits of more than that share of its letters."""
        if not any(self.styles):
            return Look()
        shown = [(sign, style) for sign, style in zip(self.text, self.styles, strict=True) if sign.strip()]
        styles = Counter([style for sign, style in shown if sign.isalnum()] or [style for _, style in shown])
        traits = Counter[str]()
        for style, count in styles.items():
            traits.update(dict.fromkeys(style.split(), count))
        return Look(trait for trait, count in traits.items() if count > share * styles.total())


def scripted(text: str, script: str) -> str:
    """Without its position, the 3 of 10³ would make it 103."""
    core = text.strip()
    if not script.startswith(("sup", "sub")) or _RAISED_ANYWAY.fullmatch(core):
        return text
    if script.startswith("sub") and set(core) <= _LOWERED.keys() and core != "+":
        return "".join(_LOWERED.get(each, each) for each in text)
    sign = "^" if script.startswith("sup") else "_" * (core != "+")
    return text.replace(core, sign + (core if core.isalnum() or len(core) == 1 else f"({core})"))


def flattened(runs: Iterable[Run]) -> Styled:
    parts: list[tuple[str, str]] = []
    for script, alike in groupby((run for run in runs if run.text), lambda run: run.script):
        stretch = list(alike)
        if script.startswith(("sup", "sub")):
            stretch = [Run(scripted("".join(run.text for run in stretch), script), stretch[0].style)]
        parts += [(run.text, run.style) for run in stretch]
    styles = [style for text, style in parts for _ in text] if any(style for _, style in parts) else ()
    return Styled("".join(text for text, _ in parts), tuple(styles))


def joined(lines: Iterable[Styled]) -> Styled:
    parts = list(lines)
    text = "\n".join(each.text for each in parts)
    if not any(each.styles for each in parts):
        return Styled(text)
    return Styled(
        text, tuple(style for each in parts for style in (*(each.styles or [""] * len(each.text)), ""))[:-1]
    )
