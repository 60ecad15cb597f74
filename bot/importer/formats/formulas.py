"""Formulas as a line of text. One that has no such form counts as a picture that cannot be had."""

import re
from functools import cache
from typing import Any

from bot.importer.formats.styles import CODE, scripted
from bot.importer.formats.xml import local_name
from bot.importer.rows import PICTURE

_LATEX = re.compile(
    r"\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]|\$\$(.{1,500}?)\$\$|\$([^$\n]{0,200}\\[a-z]{2}[^$\n]{0,200})\$"
)
_SPACING = {"left", "right", "displaystyle", "limits", "big", "Big"}
_MOST_NESTED = 20
# Stands before a fraction until it is known what is beside it.
_FRACTION = "\0"


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.,]+|\w|\([^()]*\)", text) else f"({text})"


def _fraction(above: str, below: str) -> str:
    return f"{_FRACTION}{_grouped(above)}/{_grouped(below)}"


def _root(degree: str, under: str) -> str:
    return f"√{_grouped(under)}" if degree.strip() in ("", "2") else f"{_grouped(under)}^(1/{degree.strip()})"


def _kept_apart(parts: list[str]) -> str:
    """A fraction beside a factor is put in brackets: 1/2 x would read as 1/(2x), and 1 1/2 as 11/2."""
    parts = [each for each in parts if each]
    for at, part in enumerate(parts):
        before, after = "".join(parts[:at]).rstrip()[-1:], "".join(parts[at + 1 :]).lstrip()[:1]
        if before.isdigit() and re.fullmatch(rf"{_FRACTION}\d+/\d+", part):
            parts[at] = f" {part}"
        elif part.startswith(_FRACTION) and re.search(rf"[\w()√^/:{_FRACTION}]", before + after):
            parts[at] = f"({part})"
    return "".join(parts).replace(_FRACTION, "")


def from_word(element: Any, depth: int = 0) -> str:
    """Of an Office Math element."""

    def part(name: str) -> str:
        return "".join(from_word(each, depth + 1) for each in element.iterfind(f"{{*}}{name}"))

    def sign(name: str, usual: str) -> str:
        found = element.find(f"*/{{*}}{name}")
        return usual if found is None else next(iter(found.attrib.values()), "")

    tag = local_name(element.tag)
    if depth > _MOST_NESTED or tag in ("m", "eqArr", "acc", "bar", "groupChr", "sPre", "limUpp", "borderBox"):
        return PICTURE
    match tag:
        case "t":
            return element.text or ""
        case "f":
            return PICTURE if sign("type", "") == "noBar" else _fraction(part("num"), part("den"))
        case "rad":
            return _root(part("deg"), part("e"))
        case "sSup" | "sSub" | "sSubSup" | "limLow":
            base = f"({base})" if "/" in (base := part("e")) and not base.endswith(")") else base
            return base + _scripts(part("sub") or part("lim"), part("sup"))
        case "nary":
            return f"{sign('chr', '∫')}{_scripts(part('sub'), part('sup'))} {part('e')}"
        case "func":
            return f"{part('fName')} {part('e')}".replace(" (", "(", 1)
        case "d":
            inside = sign("sepChr", "|").join(from_word(each, depth + 1) for each in element.iterfind("{*}e"))
            return sign("begChr", "(") + inside + sign("endChr", ")")
    return "" if tag.endswith("Pr") else _kept_apart([from_word(each, depth + 1) for each in element])


def _scripts(below: str, above: str) -> str:
    return (below and scripted(below, "sub")) + (above and scripted(above, "sup"))


@cache
def _latex() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()


def from_latex(source: str) -> str:
    from pylatexenc.latexwalker import LatexWalker, LatexWalkerError

    try:
        return " ".join(
            _of_nodes(LatexWalker(source[:2000], tolerant_parsing=False).get_latex_nodes()[0]).split()
        )
    except (LatexWalkerError, RecursionError):
        return PICTURE


def _of_nodes(nodes: Any) -> str:
    """The library drops the braces that tell (a+b)/c from a+b/c, and whatever it does not know."""
    parts: list[str] = []
    for node in filter(None, nodes):
        name, given = getattr(node, "macroname", ""), getattr(getattr(node, "nodeargd", None), "argnlist", ())
        if name in ("frac", "sqrt") and len(given) == 2:
            one, other = (_of_nodes(getattr(each, "nodelist", [each])) for each in given)
            parts.append(_root(one, other) if name == "sqrt" else _fraction(one, other))
        elif hasattr(node, "environmentname") or name in ("dfrac", "tfrac", "binom", "overline", "vec"):
            parts.append(PICTURE)
        elif hasattr(node, "nodelist"):
            is_script = parts and parts[-1].endswith(("^", "_"))
            parts.append(_grouped(_of_nodes(node.nodelist)) if is_script else _of_nodes(node.nodelist))
        elif name not in _SPACING:
            is_known = not name or _latex().latex_context.get_macro_spec(name)
            parts.append(_latex().node_to_text(node) if is_known else PICTURE)
    return _kept_apart(parts).replace("^∘", "°")


def without_latex(text: str) -> str:
    if "\\" not in text and "$$" not in text:
        return text
    parts = CODE.split(text)
    parts[::2] = [_LATEX.sub(lambda found: from_latex(found[found.lastindex or 0]), x) for x in parts[::2]]
    return "".join(parts)
