"""Find the rows in JSON, however they are wrapped and grouped."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from bot.importer import limits
from bot.importer.formats.lenient import Document, Pairs
from bot.importer.layouts.canonical import read_canonical
from bot.importer.layouts.entries import text_of, topic_of
from bot.importer.layouts.fields import Record, read_records, with_parts
from bot.importer.layouts.pairs import under_themes
from bot.importer.layouts.tables import read_tables
from bot.importer.layouts.texts import read_text
from bot.importer.levels import is_level_heading, level_number
from bot.importer.names import ANSWERING, Role, name_of
from bot.importer.playable import one_line
from bot.importer.results import Choices
from bot.importer.rows import Found, Line, Row, at_item, at_line
from bot.questions.pack import QUIZ_PACK, WORD_PACK
from bot.ui.phrase import Phrase, say

GAMES = (QUIZ_PACK, WORD_PACK)

_MOST_FIELDS = 60
_TITLES = ("title", "name", "quiztitle", "quizname", "название", "заголовок")
_LANGUAGES = ("language", "lang", "locale", "язык")


@dataclass(frozen=True, slots=True)
class _Within:
    """The line of a JSON Lines file, the nearest named group, and the level and topic that it gives."""

    line: int = 0
    group: str = ""
    level: str = ""
    topic: str = ""

    def place(self, number: int) -> Phrase:
        if self.line:
            return at_line(self.line)
        if self.group:
            return say("reading-at-group", group=self.group, number=str(number))
        return at_item(number)


# Where an object stands, its number there, and its fields.
_Entry = tuple[_Within, int, Pairs]


@dataclass(slots=True)
class _Search:
    """Only `entries` are surely questions. The rest may be metadata, and count when there is nothing else."""

    entries: list[_Entry] = field(default_factory=list)
    keyed: list[_Entry] = field(default_factory=list)
    # Objects whose keys mean nothing here, by their first key.
    unnamed: dict[str, list[_Entry]] = field(default_factory=dict)
    cells: list[Line] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    # Each list of texts after the name that it stands under.
    lists: list[Line] = field(default_factory=list)
    visited: int = 0

    def visit(self, node: Any, within: _Within, number: int = 1, key: str = "") -> None:
        self.visited += 1
        limits.check_lines(self.visited)
        if isinstance(node, list):
            self._array(node, within, number)
        elif isinstance(node, tuple) and (entry := _as_entry(node, key)):
            self.entries.append((within, number, entry))
            limits.check_count(len(self.entries))
        elif isinstance(node, tuple) and (entries := _across(node)):
            self.entries += [(within, index, entry) for index, entry in enumerate(entries, 1)]
        elif isinstance(node, tuple):
            if 2 <= len(node) <= _MOST_FIELDS and any(type(value) is str for _, value in node):
                self.unnamed.setdefault(node[0][0], []).append((within, number, node))
            self._object(node, within)

    def _array(self, items: list[Any], within: _Within, number: int) -> None:
        if items and all(map(_is_scalar, items)):
            self.texts += map(text_of, items)
        elif 2 <= len(items) <= 4 and isinstance(items[0], str) and _is_flat(items[1]):
            self.entries.append(
                (within, number, tuple(zip(("question", "options", "answer", "level"), items, strict=False)))
            )
        else:
            self._items(items, within)

    def _items(self, items: list[Any], within: _Within) -> None:
        before = len(self.entries)
        strays = []
        for index, item in enumerate(items, 1):
            count = len(self.entries)
            if _is_flat(item):
                self._line(item, within, index)
            elif isinstance(item, tuple) and len(item) == 1 and name_of(item[0][0]).role is Role.WORD:
                self.visit([item[0][1]], within, index)
            else:
                self.visit(item, within, index)
            if len(self.entries) == count and not isinstance(item, list):
                strays.append((within, index, item if isinstance(item, tuple) else (("question", item),)))
        # Among questions, whatever is not one is reported. Among sets of questions, it is an empty set.
        if strays and any(each is within for each, _, _ in self.entries[before:]):
            self.entries[before:] = sorted(self.entries[before:] + strays, key=lambda each: each[1])

    def _line(self, values: list[Any], within: _Within, number: int) -> None:
        if any(cells := list(map(text_of, values))):
            self.cells.append(Line(within.line or number, cells, level=within.level))
            limits.check_lines(len(self.cells))

    def _object(self, pairs: Pairs, within: _Within) -> None:
        level, group, topic = within.level, within.group, within.topic
        for key, value in pairs:
            if isinstance(value, str) and (role := name_of(key).role) in (Role.LEVEL, Role.TEXT):
                level = value if role is Role.LEVEL or is_level_heading(value) else level
                group = one_line(value, limits.MAX_TITLE)
            elif isinstance(value, str) and role is Role.TOPIC:
                topic = topic_of(value)
        for number, (key, value) in enumerate(pairs, 1):
            if _is_flat(value) and not is_level_heading(key):
                theme = topic or group if name_of(key).role is Role.WORD else key
                self.lists.append(Line(number, [theme, *map(text_of, value)]))
            if isinstance(value, str):
                if key.lower() not in (*_TITLES, *_LANGUAGES, "game"):
                    self._line([key, value], _Within(level=level), number)
            elif (" " in key or "?" in key) and (entry := _under_question(key, value)):
                self.keyed.append((_Within(0, group, level, topic), number, entry))
                limits.check_count(len(self.keyed))
            elif isinstance(value, tuple) and _as_entry(value, key):
                self.visit(value, _Within(within.line, group, level, topic), number, key)
            else:
                numbered = isinstance(value, list | tuple) and level_number(key) is not None
                name = group if name_of(key).role is Role.QUESTION else one_line(key, limits.MAX_TITLE)
                own = key if is_level_heading(key) or (numbered and not level) else level
                self.visit(value, _Within(within.line, name, own, topic), number)


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, list | tuple)


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_scalar, value))


def _under_question(key: str, value: Any) -> Pairs | None:
    """The fields of a question that is the key to its options."""
    is_map = isinstance(value, tuple) and len(value) > 1 and all(type(each) is bool for _, each in value)
    if is_map or _is_flat(value):
        return ("question", key), ("options", value)
    if isinstance(value, list) and len(value) == 2 and _is_flat(value[0]) and _is_scalar(value[1]):
        return ("question", key), ("options", value[0]), ("answer", value[1])
    return None


def _across(pairs: Pairs) -> list[Pairs]:
    """Questions kept as parallel lists: all the texts in one, all the answers in another."""
    lists = [(key, value) for key, value in pairs if isinstance(value, list)]
    roles = {name_of(key).role for key, value in lists if _is_flat(value)}
    if (
        roles.isdisjoint((Role.QUESTION, Role.CLUE))
        or not 2 <= len(lists) <= _MOST_FIELDS
        or len({len(each) for _, each in lists}) > 1
    ):
        return []
    return [tuple((key, value[index]) for key, value in lists) for index in range(len(lists[0][1]))]


def _likeliest(groups: Iterable[list[_Entry]]) -> list[_Entry]:
    """Of the kinds of object that come more than once, the one that asks most, or has the most words."""

    def weight(group: list[_Entry]) -> tuple[int, int]:
        texts = [value for _, _, pairs in group for _, value in pairs if isinstance(value, str)]
        return sum("?" in text for text in texts), sum(text.count(" ") for text in texts)

    return max((group for group in groups if len(group) > 1), key=weight, default=[])


def _as_entry(pairs: Any, key: str) -> Pairs | None:
    """The object's fields if it is one question. Its key may be the question's text, or the word."""
    if not isinstance(pairs, tuple) or len(pairs) > _MOST_FIELDS:
        return None
    roles = set()
    for name, value in pairs:
        role = name_of(name).role
        in_lines = _is_flat(value) and name.lower() == "question"
        if role is Role.QUESTION and not (_is_scalar(value) or text_of(value) or in_lines):
            return None
        if (role is Role.WORD and not _is_scalar(value)) or (role in ANSWERING and _holds_questions(value)):
            return None
        roles.add(role)
    answered = not roles.isdisjoint(ANSWERING)
    if Role.QUESTION in roles or (answered and not roles.isdisjoint((Role.TEXT, Role.CLUE))):
        return pairs if answered or not any(_holds_questions(value) for _, value in pairs) else None
    if answered and (" " in key or "?" in key) and not is_level_heading(key):
        return (("question", key), *pairs)
    if Role.CLUE in roles and key.replace(" ", "").isalpha() and len(pairs) <= 3 and Role.TEXT not in roles:
        return (("word", key), *pairs) if key not in ("meta", "metadata", "info", "quiz") else None
    return None


def _holds_questions(value: Any) -> bool:
    """Whether a value is a group of questions, though its name is «words» or «Вариант 1»."""
    if isinstance(value, tuple) and value and not _asks(value):
        value = [value[0][1]]
    first = value[0] if isinstance(value, list) and value else value
    return _asks(first) or (isinstance(first, list) and bool(first) and _asks(first[0]))


def _asks(value: Any) -> bool:
    if not isinstance(value, tuple):
        return False
    roles = {name_of(key).role for key, _ in value}
    return Role.QUESTION in roles or Role.WORD in roles or {Role.TEXT, Role.OPTION, Role.ANSWER} <= roles


def read_documents(documents: list[Document], found: Found, choices: Choices) -> None:
    root = documents[0].value if len(documents) == 1 else None
    if isinstance(root, tuple):
        _describe(root, found)
    if _read_as_canonical(root, found):
        return
    search = _Search()
    for each in documents:
        within = _Within(each.line if len(documents) > 1 else 0)
        search.visit([each.value] if within.line and _is_flat(each.value) else each.value, within)
    keyed = search.keyed if any("?" in pairs[0][1] for _, _, pairs in search.keyed) else []
    if not search.entries and (themed := under_themes(search.lists, choices)):
        found.rows = [replace(row, place=at_item(number)) for number, row in enumerate(themed, 1)]
    elif entries := search.entries or keyed or _likeliest(search.unnamed.values()) or search.keyed:
        _read_entries(_with_key(entries, search.lists), found, choices)
        broken = say("reading-broken-line")
        found.rows += [Row(at_line(x.line), x.broken, fault=broken) for x in documents if x.broken]
    elif len(search.texts) > len(search.cells):
        read_text("\n".join(search.texts), found, choices)
    elif _are_sentences(search.cells):
        read_tables([search.cells], found, choices)


def _read_as_canonical(root: Any, found: Found) -> bool:
    about = dict(root) if isinstance(root, tuple) else {"questions": root}
    questions, drafts = about.get("questions"), about.get("drafts")
    if not isinstance(questions, list):
        return False
    records = questions + (drafts if isinstance(drafts, list) else [])
    game = next((each for each in GAMES if each == about.get("game")), "")
    return read_canonical([(at_item(number), each) for number, each in enumerate(records, 1)], found, game)


def _read_entries(entries: list[_Entry], found: Found, choices: Choices) -> None:
    limits.check_count(len(entries))
    names = list(dict.fromkeys(key for _, _, pairs in entries for key, _ in pairs))
    columns = {name: column for column, name in enumerate(names)}
    records = [
        Record(within.place(number), {columns[key]: x for key, x in pairs}, within.level, within.topic)
        for within, number, pairs in entries
    ]
    found.rows = read_records(names, [with_parts(each, names, columns) for each in records], found, choices)
    # As the Open Trivia Database writes it.
    found.is_escaped = any(key == "incorrect_answers" for key, _ in entries[0][2])


def _are_sentences(lines: list[Line]) -> bool:
    """Any settings file has pairs of strings. Questions have spaces in them."""
    return 2 * sum(any(" " in cell or "?" in cell for cell in line.cells) for line in lines) > len(lines)


def _with_key(entries: list[_Entry], lists: list[Line]) -> list[_Entry]:
    """The answers may be a list of their own, beside the list of questions."""
    for name, *key in (line.cells for line in lists):
        if len(key) == len(entries) and name_of(name).role in (Role.ANSWER, Role.RIGHT):
            return [(*each[:2], (*each[2], ("key", x))) for each, x in zip(entries, key, strict=True)]
    return entries


def _describe(pairs: Pairs, found: Found) -> None:
    if _as_entry(pairs, ""):
        return
    for key, value in pairs:
        name = key.lower().replace("_", "").replace("-", "")
        if isinstance(value, str) and name in _TITLES:
            found.title = found.title or value
        elif isinstance(value, str) and name in _LANGUAGES:
            found.language = found.language or value
        elif isinstance(value, tuple) and name in ("quiz", "test", "meta", "metadata", "info", "тест"):
            _describe(value, found)
