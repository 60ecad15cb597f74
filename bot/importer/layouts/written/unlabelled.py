"""Answers on a line with no label: «^ Осло», «[Б]», or the one line under a question with no options.

One such line may be anything, such as a page's number. So they count only where most questions have one.
"""

import re
from collections.abc import Sequence

from bot.importer.formats.styles import BOLD, ITALIC, Styled
from bot.importer.labels import token_of
from bot.importer.layouts.written.blocks import Block
from bot.importer.layouts.written.lines import BULLET, Field, Piece, asks, field_name_in
from bot.importer.names import Role
from bot.importer.rows import PICTURES, Found
from bot.ui.phrase import say

_LETTER_AND_REASON = re.compile(r"\(?(\w)\)\s*+[-–—:]\s*+(\S.*)")

# The list that has the line, the line, and what it says.
_AnswerLine = tuple[list[Piece], Piece, list[Field]]


def take_answer_lines(blocks: Sequence[Block], found: Found) -> None:
    """They become fields, as if they had their labels."""
    waiting = [x for x in blocks if not any(each.role in (Role.ANSWER, Role.WORD) for each, _ in x.fields)]
    for block in waiting:
        # «Richtig: B» has been taken for a field of unknown meaning.
        for each, under in (pair for pair in block.fields[:] if pair[0].role is Role.UNKNOWN and block.lists):
            block.fields.remove((each, under))
            block.lists[-1][-1].more.extend(
                [Piece(0, Styled(f"{each.name}: {each.value}"), gap=True), *under]
            )
    naming = [(block, line) for block in waiting if (line := _naming_an_option(block))]
    alone = [(block, line) for block in waiting if (line := _alone(block))]
    for lines in (naming, alone):
        is_usual = 2 * len(lines) > len(waiting) and (lines is naming or len(lines) > 2)
        for block, (pieces, piece, fields) in lines:
            is_ticked = lines is alone and any(each.tick == "+" for each in piece.labels)
            if is_usual or is_ticked or (lines is alone and _is_set_apart(piece)):
                pieces.remove(piece)
                block.lists = block.lists if lines is naming else []
                block.fields += [(each, []) for each in fields]
                block.row.fault = None if is_usual or is_ticked else say("reading-answer-guessed")
        if is_usual and lines is alone:
            found.assume("reading-assumed-answer-lines")


def _naming_an_option(block: Block) -> _AnswerLine | None:
    options = block.lists[-1] if block.lists else []
    names, texts = [x.label.name for x in options], [x.piece.text[x.label.end :] for x in options]
    if not options:
        return None
    places = [(under, each) for under in (options[-1].more, *(x for _, x in block.fields)) for each in under]
    places += [(block.text, block.text[-1])] if block.text[1:] else []
    for pieces, piece in places:
        label = field_name_in(piece.text)
        text = piece.text.partition(":")[2].strip(" *") if label else piece.text
        if (reasoned := _LETTER_AND_REASON.fullmatch(text)) and reasoned[1].lower() in names:
            return (
                pieces,
                piece,
                [Field(Role.ANSWER, "", reasoned[1]), Field(Role.EXPLANATION, "", reasoned[2])],
            )
        for each in (text, re.sub(r"^[-=^>→*!#@+]++\s*+", "", text)):
            if _names(each, names, texts, is_labelled=bool(label)):
                return pieces, piece, [Field(Role.ANSWER, "", each)]
    return None


def _names(text: str, names: list[str], texts: list[str], *, is_labelled: bool) -> bool:
    """Under a label of unknown meaning, a number may as well be the points."""
    token = token_of(text)
    if token.isdigit() and text not in texts:
        return not is_labelled and 0 < int(token) <= len(texts)
    return bool(token and token in names) or bool(text and text in texts)


def _alone(block: Block) -> _AnswerLine | None:
    text = [each for each in block.text if each.text]
    if block.lists:
        (piece, label, more), *others = (option for each in block.lists for option in each)
        is_one = label.family == BULLET and not (others or more)
        return ([piece], piece, [Field(Role.ANSWER, "", piece.text[label.end :])]) if is_one else None
    if len(text) != 2 or text[1].is_code or asks(text[1].text) or PICTURES.search(text[1].text):
        return None
    is_apart = (
        text[1].text[0] == "+"
        or asks(text[0].text)
        or text[0].is_bold != text[1].is_bold
        or _is_set_apart(text[1])
    )
    bullet = next((each.end for each in text[1].labels if each.family == BULLET and each.tick != "-"), 0)
    return (block.text, text[1], [Field(Role.ANSWER, "", text[1].text[bullet:])]) if is_apart else None


def _is_set_apart(piece: Piece) -> bool:
    return bool(piece.content.look() - {BOLD, ITALIC})
