"""The picture that a question is shown with, out of those that its file has for it."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from posixpath import basename
from urllib.parse import unquote

from bot.importer import limits
from bot.importer.rows import PICTURE, PICTURES, Found, Picture, Row
from bot.importer.wording import language_of, text_in
from bot.questions import emoji_pictures
from bot.questions.pictures import Part, as_stored, content_of, together
from bot.ui.phrase import Refused, say

_POINTS_AT_ONE = re.compile(
    r"картинк|рисун|фото|изображ|показан|угада|\bэт(?:о|от|а|и|ой|ом|ого|у)\b|здесь|ниже|picture|image|photo"
    r"|figure|diagram|shown|guess|identify|\b(?:this|here|below|above)\b|^\W*$",
    re.IGNORECASE,
)
_SEE_PICTURE = re.compile(
    r"\bна (?:эт\w\w )?(?:рисунке|картинке|фото(?:графии)?)"
    r"(?:[?:,.]| (?:ниже|выше|изображ|показан|представл))"
    r"|\bна (?:графике|схеме|диаграмме|чертеже|карте) (?:ниже|выше|изображ|показан|представл)"
    r"|\bсм\. рис|\bрис\. ?[0-9]|\bпо рисунку|\bпо графику[^.?]{0,40} (?:определ|найд)"
    r"|\bцифрой (?:[0-9] )?обозначен"
    r"|\b(?:in|on) th(?:is (?:picture|photo)|e (?:picture|photo|image|figure) (?:above|below))\b",
    re.IGNORECASE,
)
_IN_A_SENTENCE = re.compile(rf"\w\W{{0,3}}?(?<![.?:\n]) *{PICTURES.pattern}(?! *\n)\W{{0,3}}\w")
_INSIDE = ("data:", "emoji:")
MOST_PARTS = 10


def speaks_of_a_picture(question: str) -> bool:
    return _POINTS_AT_ONE.search(question) is not None


def mark_of_source(source: str, found: Found) -> str:
    """For a `data:` URL, an emoji or a path in the archive. Raises `Refused`: the bot fetches nothing."""
    if emoji_pictures.SOURCE.fullmatch(source):
        return found.mark_for(emoji_pictures.drawn(source))
    path = unquote(source).replace("\\", "/").lower().removeprefix("./")
    for name in (path, basename(path)) if "://" not in path else ():
        if name in found.files:
            return found.mark_for(found.files[name])
    return found.mark_for(content_of(source))


def mark_of_link(source: str, found: Found) -> str:
    """The same for a source inside a text, where one that cannot be had leaves `PICTURE`."""
    try:
        return mark_of_source(source, found)
    except Refused:
        return PICTURE


def give_pictures(found: Found) -> None:
    """Their marks leave the texts. A question whose picture cannot be had is doubted."""
    if not found.canonical:
        _spare_decorations(found)
    limits.check_pictures(len({row.picture for row in found.rows if row.picture.startswith(_INSIDE)}))
    mark_of = cache(partial(mark_of_source, found=found))
    for row in found.rows:
        try:
            row.question += mark_of(row.picture) if row.picture else ""
        except Refused as refusal:
            row.fault = row.fault or refusal.phrase
    sources = {mark: picture for picture, mark in found.pictures.items()}
    wanted = [(row, _taken_out(row, found, sources)) for row in found.rows]
    limits.check_pictures(len({parts for _, parts in wanted if parts}))
    made: dict[tuple[Part, ...], bytes | Refused] = {}
    for row, parts in wanted:
        if parts and parts not in made:
            try:
                made[parts] = (
                    as_stored(parts[0].content) if parts == (Part(parts[0].content),) else together(parts)
                )
            except Refused as refusal:
                made[parts] = refusal
        if isinstance(image := made.get(parts, b""), Refused):
            row.fault = row.fault or image.phrase
        else:
            row.image = image


def _taken_out(row: Row, found: Found, sources: dict[str, Picture]) -> tuple[Part, ...]:
    """Pictures that stand among words, or for options, are numbered there and on the picture."""
    if found.canonical:
        mark = row.question[-1:] if row.question[-1:] in sources else ""
        row.question = row.question.removesuffix(mark)
        row.ready = row.ready and replace(row.ready, text=row.question)
        return (Part(*sources[mark]),) if mark else ()
    if PICTURES.search(row.explanation):
        found.leave_out(say("reading-pictures"))
        row.explanation = PICTURES.sub("", row.explanation).strip()
    marks = "".join(PICTURES.findall("".join([row.question, *row.options, *chain(*row.pairs)])))
    is_missing = any(each not in sources for each in marks) or len(marks) > MOST_PARTS
    is_the_answer = not row.options and PICTURES.search("".join(row.answers))
    if is_missing or is_the_answer or (not marks and _SEE_PICTURE.search(row.question)):
        row.doubt("reading-needs-picture")
    if not marks:
        return ()
    name, parts = text_in(language_of([row.question]), "reading-picture"), list[Part]()

    def without(text: str, *, numbered: bool = True) -> str:
        def taken(found: re.Match[str]) -> str:
            if found[1] not in sources:
                return " […] "
            parts.append(Part(*sources[found[1]], str(1 + sum(bool(x.caption) for x in parts)) * numbered))
            return f" [{name} {parts[-1].caption}] " if numbered else " "

        text = re.sub(f" ?([{re.escape(marks)}]) ?", taken, text)
        return re.sub(r"(?m)^ \n|^ (?=\[)| $", "", text.replace("]  [", "] [")).strip()

    row.question = without(row.question, numbered=bool(_IN_A_SENTENCE.search(row.question)))
    row.options = tuple(map(without, row.options))
    row.pairs = tuple((without(one), without(other)) for one, other in row.pairs)
    return tuple(parts[:MOST_PARTS])


def _spare_decorations(found: Found) -> None:
    """Where most questions link to a picture and few speak of it or share a text, only those need theirs."""
    linked = [
        row for row in found.rows if row.picture and not (found.files or row.picture.startswith(_INSIDE))
    ]
    texts = Counter(row.question for row in linked)
    silent = [row for row in linked if any(row.options or row.answers) and texts[row.question] == 1]
    silent = [row for row in silent if not speaks_of_a_picture(row.question)]
    if 2 * len(linked) > len(found.rows) and len(silent) > 0.7 * len(linked):
        for row in silent:
            row.picture = ""
