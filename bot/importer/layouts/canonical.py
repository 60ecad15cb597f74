"""Questions in the bot's own form, which are taken letter for letter."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from pydantic import ValidationError

from bot.importer import limits
from bot.importer.playable import one_line
from bot.importer.rows import Found, Row
from bot.questions.pack import QUIZ_PACK
from bot.ui.phrase import Phrase, say
from engines.questions import Question, kinds
from engines.questions.records import NOT_IN_A_FILE, UNNAMED_KINDS

_TEXTS = ("question", "answer", "level", "topic", "explanation", "round")
_LISTS = ("options", "accept")
_OF_A_PLAIN_ONE = {*_TEXTS, *_LISTS, "points", "picture", "doubt"}
_OF_ANY_KIND = {"question", "kind", "picture"}

Json = dict[str, Any]


def _fields_of(kind: type[Question]) -> set[str]:
    return {each.name for each in fields(kind)}.difference(NOT_IN_A_FILE, ["text"]) | _OF_ANY_KIND


def _names_a_kind(record: Json) -> bool:
    return record.get("kind") in [*kinds().keys() - UNNAMED_KINDS]


def _has_its_picture(record: Json) -> bool:
    return str(record.get("picture")).startswith("data:")


def _is_plain(record: Json) -> bool:
    lists = [record.get(name, []) for name in _LISTS]
    if not all(type(each) is list for each in lists):
        return False
    texts = [*(record.get(name, "") for name in _TEXTS), *(text for each in lists for text in each)]
    return all(type(each) is str for each in texts) and record.keys() <= _OF_A_PLAIN_ONE


def read_canonical(questions: Sequence[tuple[Phrase, Any]], found: Found, game: str) -> bool:
    """Returns whether they are in that form. `game` is the file's, if it names one."""
    limits.check_count(len(questions))
    records = [dict(pairs) if isinstance(pairs, tuple) else {"kind": "?"} for _, pairs in questions]
    known = {"doubt"}.union(*map(_fields_of, kinds().values()))
    if any(_names_a_kind(each) or _has_its_picture(each) for each in records):
        if not (game or all(map(known.issuperset, records))):
            return False
    elif not (game and all(map(_is_plain, records))):
        return False
    found.rows = [_row(place, record, found) for (place, _), record in zip(questions, records, strict=True)]
    found.canonical, found.game = True, QUIZ_PACK if any(map(_names_a_kind, records)) else game
    return True


def _row(place: Phrase, record: Json, found: Found) -> Row:
    texts = {name: str(x) if isinstance(x := record.get(name), str) else "" for name in _TEXTS}
    answer, kind = texts.pop("answer"), record.get("kind") or ("choice" if record.get("options") else "word")
    points, picture = (str(record.get(name) or "") for name in ("points", "picture"))
    row = Row(place, texts["question"], level=texts["level"], points=points, picture=picture)
    row.explanation, row.topic, row.round = texts["explanation"], texts["topic"], texts["round"]
    if kind not in [*kinds()]:
        row.fault = say("reading-unknown-kind")
        return row
    own = _fields_of(kinds()[kind]) | {"doubt"}
    if doubt := record.get("doubt"):
        row.fault = say("reading-as-noted", doubt=one_line(str(doubt), 200))
        if "answer" not in record:
            options = record.get("options")
            row.options = tuple(x for x in options if isinstance(x, str)) if isinstance(options, list) else ()
            row.kind = "match" if kind == "match" else ""
            return row
    for name in record:
        if name not in own and record[name]:
            found.leave_out(name)
    given = {name: value for name, value in record.items() if name in own and value is not None}
    lenient = {"answer": "", **given} if kind in UNNAMED_KINDS else given
    try:
        question = Question.from_record(
            {**lenient, "question": row.question, "kind": kind, "level": None, "picture": "", "points": 1}
        )
    except ValidationError as error:
        row.fault = say("reading-bad-field", field=str(error.errors()[0]["loc"][0]))
        return row
    if kind in UNNAMED_KINDS:
        row.options, row.accept = (question.body.get(name, ()) for name in _LISTS)
        row.answers = (answer,) if answer else ()
    else:
        row.ready = question
    return row
