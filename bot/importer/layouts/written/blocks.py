"""The pieces of a written test, gathered by question. What belongs to none is named."""

import re
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from bot.importer import limits
from bot.importer.formats.styles import STRUCK, Styled
from bot.importer.layouts.written.lines import (
    HEADING,
    PASSAGE,
    Field,
    Label,
    Piece,
    field_name_in,
    variants_in,
)
from bot.importer.layouts.written.parts import Part, parts_of
from bot.importer.levels import is_level_heading
from bot.importer.names import Role
from bot.importer.pictures import speaks_of_a_picture
from bot.importer.playable import EXCERPT, one_line
from bot.importer.rows import PICTURES, Found, Row, at_line
from bot.ui.phrase import say

_EACH_IS_WORTH = re.compile(r"(?i)[\s,.:—–-]*\(?(?:по ([0-9]{1,2}) балл\w*|([0-9]{1,2}) points? each)\)?\.?$")


class Option(NamedTuple):
    piece: Piece
    label: Label
    more: list[Piece]


@dataclass(slots=True)
class Block:
    row: Row
    text: list[Piece]
    lists: list[list[Option]] = field(default_factory=list)
    # Each with the lines under it.
    fields: list[tuple[Field, list[Piece]]] = field(default_factory=list)
    asides: list[Piece] = field(default_factory=list)
    # A text that it shares with other questions.
    passage: list[Piece] = field(default_factory=list)


@dataclass(slots=True)
class _Section:
    """What the headings so far say of the questions under them."""

    variant: int = 0
    level: str = ""
    round: str = ""
    topic: str = ""
    points: str = ""

    def take_heading(self, text: str) -> bool:
        """Returns whether it is used up: it names a level or a round."""
        self.variant = next(iter(variants_in(text[:200])), self.variant)
        if is_level_heading(text):
            self.level = text
            return True
        if (named := HEADING.fullmatch(text)) and named.lastgroup:
            worth = _EACH_IS_WORTH.search(text[-60:])
            self.round = text.removesuffix(worth[0] if worth else "")
            self.points = worth[1] or worth[2] if worth else ""
            return True
        return False


def put_aside(text: str, found: Found) -> None:
    if not (found.rows or len(found.assumptions) > 5 or PICTURES.fullmatch(text)):
        found.assume("reading-assumed-heading", text=one_line(text, EXCERPT))
    else:
        found.leave_out(field_name_in(text) or text)


def blocks_of(pieces: list[Piece], found: Found) -> list[Block]:
    blocks: list[Block] = []
    block, section = None, _Section()
    passage, its_numbers, is_in_passage = list[Piece](), range(0), False
    parts = parts_of(pieces)
    above = _pictures_above(pieces, [part for part, _ in parts])
    for at, (piece, (part, label)) in enumerate(zip(pieces, parts, strict=True)):
        if at in above:
            continue
        role = piece.field.role if piece.field and part in (Part.FIELD, Part.QUESTION) else None
        ends = piece.gap and block and (block.lists or block.fields)
        is_in_passage &= not (part is Part.QUESTION and label and label.places[0] in its_numbers)
        if part is Part.HEADING and (span := PASSAGE.fullmatch(piece.text)):
            block, passage, its_numbers = None, [], range(int(span[1]), int(span[2]) + 1)
            is_in_passage = any(
                x.places[:1] == (int(span[1]),) for each in pieces[at : at + 50] for x in each.labels
            )
        elif is_in_passage:
            passage.append(piece)
        elif piece.field and role in (Role.LEVEL, Role.TOPIC, Role.ROUND) and (block is None or ends):
            setattr(section, role.name.lower(), piece.field.value)
        elif part is Part.QUESTION:
            blocks.append(block := _begun(piece, label, section, pieces[at - 1] if at - 1 in above else None))
            its_numbers = its_numbers if label and label.places[0] in its_numbers else range(0)
            block.passage = passage if its_numbers else []
            limits.check_count(len(blocks) - 100)
        elif part is Part.HEADING or block is None:
            block, is_used = None, section.take_heading(piece.text)
            if not is_used and blocks:
                found.leave_out(field_name_in(piece.text) or piece.text)
            elif not is_used:
                put_aside(piece.text, found)
        else:
            _add(block, piece, part, label)
        if block and _is_corrected(piece, label if part in (Part.FIRST_OPTION, Part.OPTION) else None):
            block.row.fault = say("reading-struck")
    return blocks


def _begun(piece: Piece, label: Label | None, section: _Section, picture_above: Piece | None) -> Block:
    content, named = piece.content[label.end :] if label else piece.content, piece.field
    if named and not label and named.role in (Role.QUESTION, Role.WORD, Role.CLUE):
        content = Styled("" if named.role is Role.WORD else named.value)
    row = Row(at_line(piece.number), number=label.name if label else "", **asdict(section))
    block = Block(row, [Piece(piece.number, content.strip())])
    if picture_above:
        block.text.append(picture_above)
        row.doubt("reading-picture-above")
    if named and named.role is Role.WORD:
        block.fields.append((named, []))
    return block


def _pictures_above(pieces: list[Piece], parts: list[Part]) -> set[int]:
    """Those that stand between two questions are the second's, if the first question has its own above it."""
    asked = [at for at, part in enumerate(parts) if part is Part.QUESTION]
    above = {at - 1 for at in asked if at and PICTURES.fullmatch(pieces[at - 1].text)}
    if not asked or asked[0] - 1 not in above or PICTURES.fullmatch(pieces[-1].text):
        return set()
    return above if len(above) > 1 or speaks_of_a_picture(pieces[asked[0]].text) else set()


def _is_corrected(piece: Piece, option: Label | None) -> bool:
    """An option that is struck out whole is only a wrong one."""
    return STRUCK in piece.content.look(0) and not (
        option and STRUCK in piece.content[option.end :].look(0.99)
    )


def _add(block: Block, piece: Piece, part: Part, label: Label | None) -> None:
    if part is Part.FIELD and piece.field:
        block.fields.append((piece.field, []))
    elif label and part is Part.FIRST_OPTION:
        block.lists.append([Option(piece, label, [])])
    elif label:
        block.lists[-1].append(Option(piece, label, []))
    elif part is Part.AFTER_A_FIELD:
        block.fields[-1][1].append(piece)
    else:
        (block.text if part is Part.MORE_TEXT else block.lists[-1][-1].more).append(piece)
