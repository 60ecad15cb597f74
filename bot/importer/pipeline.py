"""Bytes to a pack, in five stages that run one way.

1. A *format* turns bytes into lines, a grid or records, with their looks and pictures.
2. A *layout* finds the rows in those, and names whatever it does not use.
3. The *evidence* of each row's answer is gathered, and accepted if it agrees.
4. Each row's *kind* makes a question of it. What fails 3 or 4 in a way that a person can mend is a draft.
5. The *audit* says what was assumed and left out, and refuses a file that was not understood.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from bot.importer import audit, limits
from bot.importer.evidence.gathering import gather
from bot.importer.labels import tokens_of
from bot.importer.layouts.files import lines_of, read_file
from bot.importer.layouts.texts import lines_in
from bot.importer.layouts.written.answer_key import keys_in
from bot.importer.levels import levels_of
from bot.importer.pictures import give_pictures
from bot.importer.playable import is_word, one_line, shows
from bot.importer.questions import sift
from bot.importer.results import Choices, Doubted, Imported, Unusable
from bot.importer.rows import PICTURES, Found, Key, Row
from bot.importer.wording import language_of, text_in, worded_in
from bot.questions.pack import QUIZ_PACK, WORD_PACK, Draft, Pack
from bot.questions.pictures import picture_id
from bot.runtime.units import MEGABYTE
from bot.ui.phrase import say
from engines.questions import Question

_LANGUAGE = re.compile(r"([a-z]{2})(?:[-_][a-z]{2,4})?")
_NO_TITLE = re.compile(r"(?i)[:?!]$|___|\w[иьй]те\b|^(?:choose|select|pick|circle|mark|answer|read|here)\b")
# A programming quiz may name these as its «language».
_NOT_SPOKEN = ("js", "go", "py", "ts", "rb", "sh")


def read_pack(
    data: bytes, name: str, choices: Choices = MappingProxyType({}), photo: bytes = b"", game: str = ""
) -> Imported:
    """Raises `Unusable` or `Ambiguous`. The file's name gives a title, and may say YAML.

    With a `photo`, the data is its caption. With a `game`, it is read for a pack of that game.
    """
    limits.check_size(len(data))
    found = Found()
    read_file(data, name, found, choices)
    limits.check_count(len(found.rows))
    for row in found.rows if photo else ():
        row.question += found.mark_for(photo)
    if "key" in choices:
        found.keys = [each._replace(line=0) for each in keys_in(lines_in(choices["key"]))]
        if not found.keys:
            raise Unusable(say("reading-not-a-key"))
    gather(found, choices)
    game = game or found.game or _game(found)
    give_pictures(found)
    kept, drafts, skipped = sift(found.rows, game, verbatim=found.canonical)
    audit.check(found, game, [row for row, _ in kept], [each for _, each in drafts], skipped)
    pack = _pack(found, game, name, kept, drafts)
    return Imported(
        pack, tuple(found.assumptions), skipped, audit.left_out(found), tuple(x for _, x in drafts)
    )


def key_in(data: bytes, given: str = "") -> str:
    """A file or a text that is little but a key, as the text for the choice "key". Otherwise empty.

    It adds to the key that was `given` before, or corrects it.
    """
    try:
        limits.check_size(len(data))
        lines = [line for line in lines_of(data) if any(line.cells)]
    except Unusable:
        return ""
    texts = [cell for line in lines for cell in line.cells]
    if sum(map(len, texts)) > limits.MAX_KEY or sum("?" in each for each in texts) > 1:
        return ""
    keys = keys_in(lines)
    entries = [entry for key in keys for entry in key.entries]
    labelled = sum(bool(tokens_of(answer)) or answer.isdigit() for _, answer in entries)
    if len(lines) >= 2 * len(entries) + 10 or 2 * labelled <= len(entries):
        return ""
    earlier = keys_in(lines_in(given)) if given else []
    if len(earlier) == len(keys) == 1 and keys[0].variant in (0, earlier[0].variant):
        keys = [earlier[0]._replace(entries=tuple(dict([*earlier[0].entries, *entries]).items()))]
    return "\n".join(map(_as_text, keys))[: 2 * limits.MAX_KEY]


def _as_text(key: Key) -> str:
    heading = [f"Variant {key.variant}"] if key.variant else []
    return "\n".join([*heading, *(f"{number}. {' '.join(answer.split())}" for number, answer in key.entries)])


def _game(found: Found) -> str:
    """Words, unless it is a test: that has options, pictures, or answers that fit no board."""
    answered = [row for row in found.rows if any(row.answers) and not any(row.options)]
    quiz = sum(bool(any(row.options) or row.pairs or row.kind == "number") for row in found.rows)
    fitting = sum(is_word(row.answers[0]) for row in answered)
    numbers = sum(row.answers[0].rstrip(".").isdigit() and row.question.endswith("?") for row in answered)
    is_pictured = found.pictures and any(PICTURES.search(row.question) for row in answered)
    least = 1 if found.is_written or any(row.kind for row in answered) else 0.6
    is_a_test = fitting < least * len(answered) or 10 * numbers > len(answered)
    return QUIZ_PACK if 4 * quiz > len(answered) or is_pictured or is_a_test or not answered else WORD_PACK


def _pack(
    found: Found,
    game: str,
    name: str,
    kept: Sequence[tuple[Row, Question]],
    drafts: Sequence[tuple[Row, Doubted]],
) -> Pack:
    rows = [row for row, _ in (*kept, *drafts)]
    questions, records = [each for _, each in kept], [each.record for _, each in drafts]
    if game == QUIZ_PACK:
        levels = levels_of([row.level for row in rows], found, drafts=len(drafts))
        questions = [replace(each, level=level) for each, level in zip(questions, levels, strict=False)]
        records = [each | {"level": level} for each, level in zip(records, levels[len(kept) :], strict=True)]
    language = _own_language(found) or language_of(
        row.question + "".join(row.answers + row.options[:1]) for row in rows
    )
    following = [*(each.fingerprint for each in questions), ""] if drafts else []
    waiting = (
        Draft(record, worded_in(language, each.reason), following[each.questions_before])
        for record, (_, each) in zip(records, drafts, strict=True)
    )
    pictures = {picture_id(row.image): row.image for row in rows if row.image}
    pack = Pack(game, _title(found, name, language), language, tuple(questions), pictures, tuple(waiting))
    if (
        sum(len(row.image) for row in rows) > limits.MAX_BYTES
        or len(pack.to_json(compact=True).encode()) > limits.MAX_BYTES
    ):
        raise Unusable(say("reading-too-big-to-export", limit=limits.MAX_BYTES // MEGABYTE))
    return pack


def _own_language(found: Found) -> str:
    named = _LANGUAGE.fullmatch(found.language.strip().lower())
    return named[1] if named and named[1] not in _NOT_SPOKEN else ""


def _heading(found: Found) -> str:
    """The first line above the questions that does not tell the pupils what to do."""
    headings = (str(x.args["text"]) for x in found.assumptions if x.key == "reading-assumed-heading")
    return next((each.strip("#*_ .") for each in headings if not _NO_TITLE.search(each)), "")


def _title(found: Found, name: str, language: str) -> str:
    stem = re.sub(r"\.\w{1,5}$", "", re.split(r"[/\\]", name)[-1]).replace("_", " ")
    titles = (one_line(each, limits.MAX_TITLE) for each in (found.title, stem, _heading(found)))
    return next(filter(shows, titles), "") or text_in(language, "reading-untitled")
