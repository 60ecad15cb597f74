"""DOC, RTF and ODT. A library finds their paragraphs, lists, tables and pictures, and `looks` the rest."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

import anydoc

from bot.importer import limits
from bot.importer.formats import doc_looks, looks, ods, rtf_looks
from bot.importer.formats.formulas import from_latex
from bot.importer.formats.styles import BOLD, HIDDEN, ITALIC, STRUCK, Run, Styled, flattened
from bot.importer.labels import list_label
from bot.importer.rows import PICTURE, Found, Line
from bot.ui.phrase import say

# Stands for a moment where an empty line was.
_GAP = "\ufdd0"
_NUMBERING = {"lower_alpha": "lowerLetter", "upper_alpha": "upperLetter"}
# The library does not name the font of a private character. These few have one usual meaning.
_PRIVATE = {"\uf0fc": "✓", "\uf0fe": "☑", "\uf0b7": "•", "\uf020": " "}


def lines_of(data: bytes, odt: bytes, found: Found) -> list[Line]:
    """`odt` is the `content.xml` of such a file."""
    is_rtf = data.startswith(b"{")
    seen = ods.runs_of_text(odt) if odt else rtf_looks.runs_of(data) if is_rtf else doc_looks.runs_of(data)
    limits.check_prose(sum(len(run.text) for run in seen))
    document, texts = anydoc.to_document(data, "odt" if odt else "rtf" if is_rtf else "doc"), list[str]()

    def noted(run: Run) -> list[Run]:
        texts.append(run.text)
        return []

    for count, _ in enumerate(_Reader(document, found, noted).lines(document.blocks)):
        limits.check_lines(count)
    limits.check_prose(sum(map(len, texts)))
    each_look = looks.aligned("".join(texts), seen)

    def shown(run: Run) -> Iterator[Run]:
        for sign, look in zip(run.text, each_look, strict=False):
            if HIDDEN in look.style:
                found.leave_out(say("reading-hidden-text"))
            else:
                yield Run(
                    _GAP * (look.text == looks.GAP) + sign, f"{run.style} {look.style}".strip(), look.script
                )

    lines = []
    for line in _Reader(document, found, shown).lines(document.blocks):
        lines += [Line(0, [""])] * (len(line.cells) == 1 and _GAP in line.cells[0][:12])
        lines.append(Line.of([_without_gaps(each) for each in line.styled], is_heading=line.is_heading))
    return lines


def _without_gaps(text: Styled) -> Styled:
    styles = (style for sign, style in zip(text.text, text.styles, strict=False) if sign != _GAP)
    return Styled(text.text.replace(_GAP, ""), tuple(styles))


class _Reader:
    def __init__(self, document: anydoc.Document, found: Found, show: Callable[[Run], Iterable[Run]]) -> None:
        self._assets, self._found, self._show = document.assets, found, show

    def lines(self, blocks: Sequence[anydoc.Block], depth: int = 0, lists: int = 0) -> Iterator[Line]:
        limits.check_depth(depth)
        for block in blocks:
            if block.list:
                yield from self._items(block.list, depth + 1, lists)
            elif block.table:
                for row in block.table.grid:
                    cells = [self.lines(slot.cell.blocks, depth + 1) for slot in row if slot.cell]
                    yield Line.of_a_table(cells)
            elif block.text:
                yield Line.of([Styled(from_latex(block.text) if block.kind == "math" else block.text)])
            elif block.content:
                yield Line.of([flattened(self._runs(block.content))], is_heading=block.kind == "heading")
            yield from self.lines(block.blocks, depth + 1) if block.blocks else ()

    def _items(self, listed: anydoc.List, depth: int, lists: int) -> Iterator[Line]:
        for number, item in enumerate(listed.items, listed.start):
            own = list_label(_NUMBERING.get(listed.marker, ""), number) + (")" if lists else ".")
            label = item.marker_label or ("•" if listed.marker == "bullet" else own)
            first, *rest = [*self.lines(item.blocks, depth, lists + 1)] or [Line.of([Styled()])]
            is_shown = (any(first.cells) or label[0].isdigit()) and not (item.blocks and item.blocks[0].list)
            yield Line.of([Styled(f"{label} " * is_shown) + first.styled[0], *first.styled[1:]])
            yield from rest

    def _runs(self, inlines: Sequence[anydoc.Inline]) -> Iterator[Run]:
        for each in inlines:
            if each.kind == "text" and each.style:
                traits = {BOLD: each.style.bold, ITALIC: each.style.italic, STRUCK: each.style.strike}
                text = re.sub("[\uf000-\uf0ff]", lambda sign: _PRIVATE.get(sign[0], PICTURE), each.text or "")
                yield from self._show(Run(text, " ".join(name for name, has in traits.items() if has)))
            elif each.source:
                asset = each.source.asset_id
                yield Run(PICTURE if asset is None else self._found.mark_for(self._assets[asset].data))
            elif each.kind == "math":
                yield Run(from_latex(each.text or ""))
            elif each.kind in ("line_break", "checkbox"):
                yield Run("\n" if each.kind == "line_break" else "☑ " if each.checked else "☐ ")
            yield from self._runs(each.content or ())
