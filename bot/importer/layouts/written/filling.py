"""One question's pieces as a row. What is not used is named, and a join is counted or doubted."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from bot.importer.formats.styles import Look, Styled
from bot.importer.labels import places_of, token_of, tokens_of
from bot.importer.layouts.entries import row_of
from bot.importer.layouts.written.blocks import Block, Option
from bot.importer.layouts.written.emphasis import show_emphasis
from bot.importer.layouts.written.lines import BULLET, Field, Label, Piece, asks, field_name_in, labels_in
from bot.importer.names import Role, is_working
from bot.importer.playable import EXCERPT, one_line
from bot.importer.rows import PICTURES, Found, Listed, Row, look_of
from bot.ui.phrase import say

# A text that goes on for many lines is cut here, well past what can be played.
_LONGEST = 5000
# A sentence that was wrapped at the margin.
_WRAPPED = re.compile(r"(?m)^((?:[^\W\d_]++[-,.]? ){2,}+[^\W\d_]++,?)\n(?=[а-яё]|[a-z]++ [a-z ,]++[.?])")
_WORTH = r"[(\[]([0-9]{1,2}(?:[.,]5)?) ?(?:балл(?:а|ов)?|б\.?|points?|pts?)[)\]]\.?"
_POINTS = re.compile(f"^{_WORTH}|{_WORTH}$")
_SHORTEST_WRAPPED = 40
_FOR_THE_HOST = re.compile(r"\[(?:Ведущему|Чтецу|Для ведущего)\b[^\[\]]*+\]\s*+")
_FIRST_OPTION = re.compile(r"(?<=[.?:]) +[АAаa]\) *(?=\S)")
_ONLY_AS_WRITTEN = re.compile(r"(?i)точный ответ|по (?:смыслу|слов)")


def _text_of(pieces: Sequence[Piece]) -> str:
    """A program keeps its indents."""
    has_blocks = any(
        line.text.endswith((":", "{")) and line.text[:3].isascii() and after.indent > line.indent
        for line, after in pairwise(pieces[1:])
    )
    lines = [
        "\n" * (x.gap and not x.is_code and not PICTURES.fullmatch(x.text))
        + " " * x.indent * has_blocks
        + x.text
        for x in pieces
    ]
    return "\n".join(lines).strip()[:_LONGEST]


def rows_of(blocks: Sequence[Block], found: Found) -> list[Row]:
    counts = Counter(len(each.lists[-1]) for each in blocks if each.lists)
    usual = max(counts, key=counts.__getitem__, default=0)
    rows = [_Filler(block, found, usual).row() for block in blocks]
    # With no labels, only its count can show that a stray line has become an option.
    bare = [row for block, row in zip(blocks, rows, strict=True) if row.options and not block.lists]
    counts = Counter(len(row.options) for row in bare)
    usual = max(counts, key=counts.__getitem__, default=0)
    longer = [row for row in bare if len(row.options) > usual]
    for row in longer if len(bare) > 2 and len(longer) <= max(1, len(bare) // 10) else ():
        row.doubt("reading-more-options")
    return rows


class _Filler:
    def __init__(self, block: Block, found: Found, usual: int) -> None:
        """Most of the file's questions have the `usual` number of options."""
        self._block, self._row, self._found, self._usual = block, block.row, found, usual
        self._working = ""

    def row(self) -> Row:
        block, row = self._block, self._row
        for named, under in block.fields:
            self._take_field(named, under)
        self._find_the_first_option()
        show_emphasis(block, self._found)
        self._take_notes()
        lists = [self._options(each, is_last=each is block.lists[-1]) for each in block.lists]
        options = lists.pop() if lists else self._bare_options()
        question = self._question()
        row.lists = tuple(
            Listed(tuple(x.name for x, _ in each), tuple(x.text for _, x in each)) for each in lists
        )
        row.question = row.stem = f"{_text_of(block.passage[:50])}\n\n{question}".lstrip()
        for listed, each in zip(block.lists, lists, strict=False):
            marks = [x.piece.text[: x.label.end].strip() for x in listed] + [BULLET] * len(each)
            row.question += "".join(
                f"\n{mark} {text.text}" for mark, (_, text) in zip(marks, each, strict=False)
            )
        if options:
            self._take_options(options)
        for piece in block.asides:
            self._found.leave_out(field_name_in(piece.text) or piece.text)
        if self._working and (row.answers or any(row.looks)):
            row.explanation = f"{row.explanation}\n{self._working}".strip()
        elif self._working:
            row.answers = (self._working,)
        return row

    def _take_notes(self) -> None:
        """Whatever follows a list with ticks is a note, though it may be a list too."""
        lists = self._block.lists
        ticked = [at for at, each in enumerate(lists) if any(x.label.tick in ("☑", "+") for x in each)]
        if ticked:
            notes = [
                x for later in lists[ticked[-1] + 1 :] for each in later for x in (each.piece, *each.more)
            ]
            del lists[ticked[-1] + 1 :]
            lists[-1][-1].more.extend(replace(each, gap=True) for each in notes)

    def _question(self) -> str:
        """Without its points, and without what is meant for the host."""
        question = _WRAPPED.sub(r"\1 ", _text_of(self._block.text))
        if points := _POINTS.search(question):
            self._row.points = points[1] or points[2]
            question = question.replace(points[0], "").strip()
        if aside := _FOR_THE_HOST.search(question):
            self._found.leave_out(aside[0])
            question = question.replace(aside[0], "").strip()
        return question

    def _find_the_first_option(self) -> None:
        """A list that begins with its second letter has the first on the question's line."""
        listed, last = self._block.lists[0] if self._block.lists else [], self._block.text[-1]
        if not listed or any(not x.label.name.isalpha() or 1 in x.label.places for x in listed):
            return
        if found := _FIRST_OPTION.search(last.text):
            first = Piece(last.number, last.content[found.start() :].strip())
            listed.insert(0, Option(first, labels_in(first.text)[0], []))
            self._block.text[-1] = replace(last, content=last.content[: found.start()])
        elif not self._block.lists[1:]:
            self._row.doubt("reading-no-first-option")

    def _take_field(self, each: Field, under: list[Piece]) -> None:
        row, (role, name, value) = self._row, each
        is_under = role in (Role.ANSWER, Role.WORD) and not value and bool(under)
        value = under.pop(0).text if is_under else value
        while role is Role.ANSWER and under and not self._block.lists and _is_wrapped(value, under[0]):
            value, self._found.joined = f"{value} {under.pop(0).text}", self._found.joined + 1
        if role is Role.EXPLANATION:
            text, under = _paragraph(value, under)
            row.explanation = f"{row.explanation}\n{text}".strip()[:_LONGEST]
        elif role is Role.ANSWER and is_working(name) and self._block.lists:
            self._working, under = _paragraph(value, under)
        elif role in (Role.ANSWER, Role.WORD):
            under = self._take_answer(value, under, is_under=is_under)
        elif role in (Role.QUESTION, Role.CLUE) and not _text_of(self._block.text):
            self._block.text, under = [Piece(0, Styled(value)), *self._block.text, *under], []
        elif role is Role.QUESTION:
            self._block.text[1:1], under = [Piece(0, Styled(value))] * bool(value) + under, []
        elif role is Role.OPTION:
            row.options = row_of(row.place, [("options", value)])[0].options
        elif role in (Role.LEVEL, Role.TOPIC, Role.ROUND, Role.POINTS):
            setattr(row, role.name.lower(), value)
        elif role is Role.PICTURE:
            row.picture = value
        elif name.lower().replace("ё", "е") in ("зачет", "accept"):
            wordings = map(str.strip, re.split("[;,]", value or _text_of(under[:1])))
            row.accept = tuple(each for each in wordings if each and not _ONLY_AS_WRITTEN.match(each))
            under = under[not value :]
        else:
            self._block.asides.append(Piece(0, Styled(f"{name}: {value}")))
            # What stands right under a label goes by that label's name.
            under = under[next((at for at, x in enumerate(under) if x.gap), len(under)) :]
        self._block.asides += under

    def _take_answer(self, value: str, under: list[Piece], *, is_under: bool) -> list[Piece]:
        """More answers may be listed under it. Returns the lines that are none."""
        row = self._row
        offered = {x.text for x in self._block.text if is_under}
        family = next((x.family for x in labels_in(value) if x.name), None)
        alike = (x for x in under[:10] if not asks(x.text))
        more = takewhile(lambda x: x.text in offered or (not x.gap and family in _families(x)), alike)
        listed = [x.text for x in more]
        if row.answers and value and _differ(row.answers[0], value):
            row.doubt("reading-two-answers")
        row.answers = row.answers or ((value, *listed) if value else ())
        return [x for x in under if x.text not in listed]

    def _options(self, listed: list[Option], *, is_last: bool) -> list[tuple[Label, Styled]]:
        """In the order of their labels, each with the lines that go on with it."""
        options = []
        for option, after in zip(listed, [*listed[1:], None], strict=True):
            content = option.piece.content[option.label.end :].strip()
            if after and (unlabelled := _lost_between(option, after)):
                options += [(option.label, content), unlabelled]
                continue
            for each in option.more:
                if PICTURES.fullmatch(each.text) and content.text and not PICTURES.search(content.text):
                    self._block.text.append(each)
                elif self._goes_on(content.text, each, is_between=bool(after)) and not self._block.asides:
                    content += Styled("\n" if each.is_code or each.indent else " ") + each.content
                    self._found.joined += not each.is_code
                elif is_last:
                    self._put_aside(each, options=len(listed))
                else:
                    self._block.text.append(each)
            options.append((option.label, content.strip()[:_LONGEST]))
        return _by_their_labels(options)

    def _put_aside(self, line: Piece, options: int) -> None:
        """One that stands right under so many options may be one more."""
        is_beside = not (line.gap or line.is_code or self._block.asides or field_name_in(line.text))
        if is_beside and (options < self._usual or _has_a_mark(line)):
            self._row.doubt("reading-stray", line=one_line(line.text, EXCERPT))
        self._block.asides.append(line)

    def _goes_on(self, option: str, line: Piece, *, is_between: bool) -> bool:
        if line.is_code or not option:
            return not option or is_between or "```" in option or len(option) == 1
        if not is_between and (
            line.gap or field_name_in(line.text) or len(line.text) < 4 or self._block.asides
        ):
            return False
        is_wrapped = len(option) > _SHORTEST_WRAPPED and option[-1] not in ".;!?"
        if (is_wrapped and line.text[0].islower()) or line.indent or option.endswith((",", "-", ":")):
            return True
        if is_joined := is_between or is_wrapped or line.text[0].islower():
            self._row.fault = say("reading-joined", line=one_line(line.text, EXCERPT))
        return is_joined

    def _bare_options(self) -> list[tuple[Label, Styled]]:
        """Lines with no labels, under the last that asks."""
        text, row = self._block.text, self._row
        asking = [
            at
            for at, x in enumerate(text[:-2])
            if x.is_code or PICTURES.fullmatch(x.text) or x.text.endswith(("?", ":")) or (not at and x.text)
        ]
        start = next(
            (at for at in reversed(asking) if not text[at + 1].text.endswith("?")),
            asking[0] if asking else None,
        )
        lines = [] if start is None or row.options else text[start + 1 :]
        if (
            any(each.is_code for each in lines)
            or not 2 <= len(lines) <= 12
            or lines[-1].text.endswith(("?", ":"))
        ):
            return []
        texts, answer = [each.text for each in lines], "".join(row.answers[:1])
        if (
            answer
            and answer not in texts
            and not (tokens_of(answer) and (answer.isalpha() or asks(text[0].text)))
        ):
            return []
        is_asked = row.number or asks(text[-len(lines) - 1].text)
        if is_asked and not answer and len(lines) > 2 and (texts[-1] in texts[:-1] or _points(texts)):
            row.answers = (lines.pop().text,)
        del text[len(text) - len(texts) :]
        return [(Label("", "", (), 0), each.content) for each in lines]

    def _take_options(self, options: list[tuple[Label, Styled]]) -> None:
        row, last = self._row, self._block.lists[-1] if self._block.lists else []
        labels = {id(each.label): each.piece.content[: each.label.end].look() for each in last}
        texts = [content.text for _, content in options]
        row.options = tuple(texts)
        row.looks = tuple(look_of(content, labels.get(id(x), Look()), x.tick) for x, content in options)
        if names := _names([label for label, _ in options]):
            row.labels = names
        elif any(label.name for label, _ in options):
            row.has_odd_labels = True


def _paragraph(first: str, under: list[Piece]) -> tuple[str, list[Piece]]:
    """A field's text, and the lines after it. A gap ends it, unless a list follows or it is empty."""
    own = next((at for at, x in enumerate(under) if x.gap and (at or first) and not x.labels), len(under))
    return f"{first}\n{_text_of(under[:own])}".strip(), under[own:]


def _lost_between(option: Option, after: Option) -> tuple[Label, Styled] | None:
    """The one line between «а)» and «в)» is an option that has lost its label."""
    label = option.label
    if not label.places or len(option.more) != 1 or option.piece.inline or after.piece.inline:
        return None
    place, own = min(after.label.places, default=0) - 1, option.more[0].content
    if place != max(label.places) + 1:
        return None
    # Its letter may be there still, and only the bracket lost.
    has_a_letter = re.match(r"[A-JБГДЕ] +\S", own.text) and place in places_of(own.text[0])
    return Label(label.family, "", (label.places[0] + 1,), 0), own[1:].strip() if has_a_letter else own


def _by_their_labels(options: list[tuple[Label, Styled]]) -> list[tuple[Label, Styled]]:
    """Two columns are read as а, в, б, г."""
    places = [label.places for label, _ in options]
    is_whole = all(any(n in each for each in places) for n in range(1, len(places) + 1))
    if not is_whole or all(n in each for n, each in enumerate(places, 1)):
        return options
    is_cyrillic = any(label.name in ("б", "г") for label, _ in options)
    return sorted(options, key=lambda pair: pair[0].places[0 if is_cyrillic else -1])


def _is_wrapped(answer: str, line: Piece) -> bool:
    is_open = answer.endswith((",", " и", " или")) and len(answer) < _LONGEST
    return is_open and not (line.gap or line.labels or field_name_in(line.text))


def _has_a_mark(piece: Piece) -> bool:
    return piece.text.startswith(("+", "✓", "✅")) or piece.text.endswith(("+", "✓", "✅", "(+)"))


def _families(piece: Piece) -> list[str]:
    return [each.family for each in piece.labels]


def _differ(one: str, other: str) -> bool:
    return (token_of(one) or one.lower()) != (token_of(other) or other.lower())


def _points(texts: list[str]) -> bool:
    """Whether the last line is a position or a letter, under options that are not."""
    *options, last = texts
    return (
        len(token_of(last)) == 1
        and min(places_of(token_of(last))) <= len(options)
        and not any(map(token_of, options))
    )


def _names(labels: list[Label]) -> tuple[str, ...]:
    """Empty if one repeats or is out of turn, since a key could then mean either."""
    if all(not each.name or place in each.places for place, each in enumerate(labels, 1)) and labels[0].name:
        return tuple(each.name or "?" for each in labels)
    names = tuple(each.name for each in labels)
    return names if all(names) and len(set(names)) == len(names) else ()
