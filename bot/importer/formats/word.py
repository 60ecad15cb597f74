"""DOCX: a line for each paragraph, and for each row of a table."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from bot.importer import limits
from bot.importer.formats import formulas
from bot.importer.formats.styles import (
    HIGHLIGHT,
    OFFICE_TRAITS,
    PLAIN,
    Run,
    Styled,
    flattened,
)
from bot.importer.formats.symbols import FONTS, in_font
from bot.importer.formats.xml import local_name
from bot.importer.labels import list_label
from bot.importer.rows import PICTURE, Found, Line
from bot.ui.phrase import say

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("pPr", "rPr", "del", "moveFrom", "Fallback")
_COLOURS = ("color", HIGHLIGHT, "shd")
_RULE = ".//*[@{urn:schemas-microsoft-com:office:office}hr]"
_VALUE, _FILL = qn("w:val"), qn("w:fill")


def _settings(element: Any, *path: str) -> dict[str, str]:
    """The children at the end of the path, with their values. `iterfind` would take most of the time."""
    for name in path:
        if (element := next(element.iterchildren(f"{{*}}{name}"), None)) is None:
            return {}
    return {local_name(x.tag): x.get(_FILL) or x.get(_VALUE) or x.get(qn("w:ascii"), "1") for x in element}


class _Lists:
    """The numbers, letters and bullets that Word draws, and does not store."""

    def __init__(self, definitions: list[Any]) -> None:
        shapes = {x.get(qn("w:abstractNumId")): x for x in definitions if local_name(x.tag) == "abstractNum"}
        lists = {each.get(qn("w:numId")): each for each in definitions if local_name(each.tag) == "num"}
        self._shapes = {name: _settings(each).get("abstractNumId", name) for name, each in lists.items()}
        self._levels = {
            (name, level.get(qn("w:ilvl"))): _settings(level)
            for name, each in lists.items()
            for shape in (shapes.get(self._shapes[name], each), each)
            for level in shape.findall(".//{*}lvl")[:9]
        }
        self._restarts = {
            (name, level.get(qn("w:ilvl"))): int(start)
            for name, each in lists.items()
            for level in each.findall("{*}lvlOverride")[:9]
            if (start := _settings(level).get("startOverride"))
        }
        self._counts: dict[str, dict[str, int]] = {}

    def label(self, name: str, depth: str) -> str:
        """Lists of one shape share their count, unless one says that it starts anew."""
        if (level := self._levels.get((name, depth))) is None or level.get("numFmt") == "none":
            return ""
        counts = {x: count for x, count in self._counts.get(self._shapes[name], {}).items() if x <= depth}
        usual = counts[depth] + 1 if depth in counts else int(level.get("start", 1))
        counts[depth] = self._restarts.pop((name, depth), usual)
        self._counts[self._shapes[name]] = counts
        pattern = level.get("lvlText", "")
        if level.get("numFmt") == "bullet":
            sign = in_font(pattern, "Wingdings" if pattern in "\uf0fc\uf0fe" else "")
            return f"{sign if sign and sign in '✓☑+●○' else '•'} "
        own = list_label(level.get("numFmt", ""), counts[depth])
        # The numbers of the levels above add nothing.
        text = re.sub(r"%\d\W?", "", pattern.replace(f"%{int(depth) + 1}", "\0")).replace("\0", own).strip()
        return f"{text}{'.' * text.isalnum()} "


class _Document:
    def __init__(self, data: bytes, found: Found) -> None:
        document = docx.Document(BytesIO(data))
        self.body, self.links, self.found = document.element.body, document.part.rels, found
        self.styles = {each.get(qn("w:styleId")): each for each in document.styles.element}
        self.looks = {name: _settings(each, "rPr") for name, each in self.styles.items() if name}
        self.listed = {name: _settings(each, "pPr", "numPr") for name, each in self.styles.items() if name}
        parts = [x.target_part for x in self.links.values() if x.reltype == RELATIONSHIP_TYPE.NUMBERING]
        self.lists = _Lists([each for part in parts for each in part.element])

    def lines(self, parent: Any, depth: int = 0) -> Iterator[Line]:
        limits.check_depth(depth)
        shading = _settings(parent, "tcPr")
        for element in parent:
            if local_name(element.tag) == "p":
                yield self._paragraph(element, shading)
            elif local_name(element.tag) == "tr":
                cells = [self.lines(cell, depth + 1) for cell in element.iterfind("{*}tc")]
                yield Line.of_a_table(cells)
            elif local_name(element.tag) in ("tbl", "sdt", "sdtContent"):
                yield from self.lines(element, depth + 1)

    def _paragraph(self, paragraph: Any, shading: dict[str, str]) -> Line:
        own = shading | _settings(paragraph, "pPr")
        style = own.get("pStyle", "")
        text = flattened(self._runs(paragraph, self.looks.get(style, {}) | own))
        listed = self.listed.get(style, {}) | _settings(paragraph, "pPr", "numPr")
        label = self.lists.label(listed.get("numId", ""), listed.get("ilvl", "0"))
        name = _settings(self.styles[style]).get("name", "") if style in self.styles else ""
        is_heading = name.lower().startswith(("title", "subtitle", "heading"))
        is_shown = text.text.strip() or label[:1].isdigit()
        return Line.of([Styled(label * bool(is_shown)) + text], is_heading=is_heading)

    def _runs(self, parent: Any, look: dict[str, str]) -> Iterator[Run]:
        own = _settings(parent, "rPr")
        look = look | self.looks.get(own.get("rStyle", ""), {}) | own
        shown = {name: value for name, value in look.items() if not PLAIN.fullmatch(value)}
        traits = (name for name in shown if name in OFFICE_TRAITS or name in _COLOURS)
        style = " ".join(OFFICE_TRAITS.get(name, f"{name}-{shown[name]}") for name in traits)
        for element in parent:
            tag = local_name(element.tag)
            if tag == "t" and "vanish" in shown:
                self.found.leave_out(say("reading-hidden-text"))
            elif tag == "t":
                yield Run(
                    in_font(element.text or "", own.get("rFonts", "")), style, look.get("vertAlign", "")
                )
            elif tag == "sym":
                font, code = element.get(qn("w:font")), int(element.get(qn("w:char"), "0"), 16)
                yield Run(in_font(chr(code), font) if font in FONTS or code < 0xE000 else PICTURE, style)
            elif tag == "oMath":
                marked = next((x for run in element.iter("{*}r") for x in self._runs(run, look)), Run(""))
                yield Run(formulas.from_word(element), marked.style)
            elif tag in ("drawing", "pict", "object"):
                yield Run(self._pictures(element), style)
            elif tag == "checkBox":
                state = _settings(element)
                yield Run("☐ " if PLAIN.fullmatch(state.get("checked", state.get("default", "0"))) else "☑ ")
            elif tag in _SIGNS:
                yield Run(_SIGNS[tag], style)
            elif tag not in _UNSEEN:
                yield from self._runs(element, look)

    def _pictures(self, element: Any) -> str:
        """One that is made of shapes cannot be had. A form's control or a rule is none."""
        if element.find(".//{*}control") is not None or element.find(_RULE) is not None:
            return ""
        images = element.findall(".//{*}blip") or element.findall(".//{*}imagedata")
        names = [name for each in images for key, name in each.items() if key.endswith(("}embed", "}id"))]
        links = [
            self.links[name] for name in names if name in self.links and not self.links[name].is_external
        ]
        if len(links) != 1 or element.find(".//{*}wsp") is not None:
            return PICTURE
        edges = element.find(".//{*}srcRect")
        crop = [max(0, int(edges.get(side, 0))) / 100_000 for side in "ltrb"] if edges is not None else []
        return self.found.mark_for(links[0].target_part.blob, tuple(crop))


def lines_of(data: bytes, xml: bytes, found: Found) -> list[Line]:
    limits.check_lines(xml.count(b"<w:p>") + xml.count(b"<w:p "))
    limits.Budget().weighed(xml)
    document = _Document(data, found)
    return list(document.lines(document.body))
