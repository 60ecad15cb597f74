"""Named fields, from a JSON object or from a table's line under its header, to a row."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from bot.importer.labels import flag_of, in_sequence, positions, split_label, token_of
from bot.importer.limits import MAX_TOPIC
from bot.importer.names import Name, Role, is_loose, is_working, name_of
from bot.importer.pictures import speaks_of_a_picture
from bot.importer.rows import PICTURE, Row
from bot.importer.wording import true_and_false
from bot.ui.phrase import Phrase, say

Field = tuple[Name, str, Any]
Fields = defaultdict[Role, list[Field]]

_SEPARATORS = ("\n", "|", ";", ", ", " / ", ",")
_SPACE_BEFORE_LABEL = re.compile(r"(?<!\s)\s+(?=[b-hB-Hб-зБ-З2-8]\))")
_QUOTED = r'"(?:[^"\\]|\\.)*+"' + r"|'(?:[^'\\]|\\.)*+'"
_WRITTEN_LIST = re.compile(rf"\[(?:\s*+(?:{_QUOTED})\s*+,?)++\]")
_CAPTIONS = {"title": 1, "название": 2, "name": 2}
SCORES = ("fraction", "score", "points", "weight")
_KINDS = re.compile(
    r"(?P<other>^(?:content|slide|survey|poll|word_?cloud|brainstorm)$)|(?P<essay>essay|эссе|open.?ended|развёрн)"
    r"|(?P<order>order|jumble|sequence|поряд|последоват)|(?P<match>match|соответств|пары)"
    r"|(?P<number>^num|^числ)|(?P<text>short|fill|ввод|кратк|^открыт)"
)
_PAIR = re.compile(r"(\S.{0,400}?)\s?(?:\s[-–—=]\s|->|→|::)\s*+(\S.*)", re.DOTALL)
_MEDIA = re.compile(r"\w\.(?:png|jpe?g|gif|webp|svg|bmp|mp[34]|ogg|wav)$", re.IGNORECASE)
_DECOR = re.compile("background|bg|icon|logo|фон", re.IGNORECASE)
_NOTHING = ("", "null", "none", "false", "нет", "-", "0")


def text_of(value: Any) -> str:
    """The text of a value, which may be wrapped, as in {"text": …} or {"ru": …}."""
    if isinstance(value, str):
        return str.strip(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        wrapped = (Role.TEXT, Role.QUESTION, Role.ANSWER)
        for key, inner in value:
            if isinstance(inner, str) and (key in ("ru", "en") or name_of(key).role in wrapped):
                return str.strip(inner)
    return ""


def topic_of(text: str) -> str:
    """A bare number is a category's id. The rest is cut early, since many rows may share it."""
    return "" if text.isdigit() else text[: 10 * MAX_TOPIC]


def row_of(
    place: Phrase, pairs: Iterable[tuple[str, Any]], level: str = "", topic: str = ""
) -> tuple[Row, set[int]]:
    """The row, and the positions of the fields that hold something which it has not used."""
    fields: Fields = defaultdict(list)
    every = [(name_of(key), key, value) for key, value in pairs]
    for each in every:
        fields[each[0].role].append(each)
    used: list[Field] = []
    _set_aside_loose_names(fields)
    _set_aside_the_variant(fields)
    _gather_ticks(fields, used)
    row = Row(place, topic=topic_of(_first(fields, used, Role.TOPIC)) or topic)
    given = _take_options(row, fields, used)
    row.question = _first(fields, used, Role.QUESTION, *_stand_ins(row, fields))
    if re.search(r"[\s(=]", code := _first(fields, [], Role.CODE)):
        row.question += f"\n{code}" if code.startswith("`") else f"\n```\n{code}\n```"
        _first(fields, used, Role.CODE)
    _take_answers(row, given, fields, used)
    row.level = _first(fields, used, Role.LEVEL) or level
    row.explanation = _first(fields, used, Role.EXPLANATION)
    if (
        any(re.fullmatch(r"(?:\w\. ?){1,2}", each.strip()) for each in row.options[1:])
        and len(row.options) > 2
    ):
        row.fault = say("reading-options-unclear")
    row.round = _first(fields, used, Role.ROUND)
    row.points = _first(fields, used if _first(fields, [], Role.POINTS)[:1].isdigit() else [], Role.POINTS)
    _take_picture(row, fields)
    _take_kind(row, fields)
    taken = set(map(id, used))
    return row, {index for index, each in enumerate(every) if id(each) not in taken and _holds(each[2], [""])}


def _take_picture(row: Row, fields: Fields) -> None:
    named = [each for each in fields[Role.PICTURE] if _holds(each[2], _NOTHING)]
    attached = [x for x in fields[Role.UNKNOWN] + fields[Role.OTHER] if _MEDIA.search(text_of(x[2]))]
    if not named and speaks_of_a_picture(row.question):
        named = [each for each in attached if not _DECOR.search(each[1])]
    row.picture = text_of(named[0][2]) or PICTURE if named else ""
    if row.options and all("/" in each and _MEDIA.search(each) for each in row.options):
        row.options = tuple(f"![]({each})" for each in row.options)


def _take_kind(row: Row, fields: Fields) -> None:
    """Options that come under the kind "order" with no answer are in their order, and "match" has pairs."""
    named = [each for each in fields[Role.OTHER] if re.match("type|kind|тип|вид", each[1].lower())]
    found = _KINDS.search(text_of(named[0][2]).lower()) if named else None
    pairs = [each.groups() for each in map(_PAIR.fullmatch, row.options or row.answers) if each]
    match found and found.lastgroup:
        case "order" if row.options and not (row.answers or row.right):
            row.kind, row.right = "order", tuple(range(len(row.options)))
        case "match" if pairs and len(pairs) == len(row.options or row.answers):
            row.kind, row.options, row.answers = "match", (), ()
            row.pairs = tuple((item, side) for item, side in pairs)
        case "match" | "other":
            row.fault = say("reading-other-kind")
        case "essay":
            row.fault = say("reading-essay")
        case "text" | "number" as kind if row.options and not (row.answers or row.right):
            row.kind, row.answers, row.accept, row.options = kind, row.options[:1], row.options[1:], ()


def _holds(value: Any, nothing: Iterable[str]) -> bool:
    if isinstance(value, list):
        return any(_holds(each, nothing) for each in value)
    return bool(value) if isinstance(value, tuple) else text_of(value).lower() not in nothing


def _set_aside_loose_names(fields: Fields) -> None:
    """Beside the answer, a «key» is the question's id and a «solution» is its explanation."""
    loose = [each for each in fields[Role.RIGHT] if is_loose(each[1])]
    if not loose:
        return
    plain = [each for each in fields[Role.RIGHT] if each not in loose]
    # Several answers, or «answers», are the options that the key points into.
    answers = fields[Role.ANSWER]
    lone = answers if len(answers) == 1 and not answers[0][1].lower().endswith(("s", "ы")) else []
    short = [each for each in fields[Role.OPTION] if each[1] == "a" and not _has_labels(fields)]
    if any(map(text_of, (value for _, _, value in lone + short))) or any(value for _, _, value in plain):
        fields[Role.RIGHT] = plain
        fields[Role.EXPLANATION] += [each for each in loose if is_working(each[1])]


def _has_labels(fields: Fields) -> bool:
    labels = [name.label for name, _, _ in fields[Role.OPTION] if name.label]
    return len(labels) > 1 and in_sequence(labels)


def _set_aside_the_variant(fields: Fields) -> None:
    """Beside options А, Б, В, or with a bare number in it, «Вариант» is the version of the test."""
    options = fields[Role.OPTION]
    bare = [each for each in options if not each[0].label and not _is_group(each[2])]
    lone = len(options) == len(bare) == 1 and re.fullmatch("[0-9]{1,2}|[IV]{1,3}", text_of(bare[0][2]))
    if lone or (bare and _has_labels(fields)):
        fields[Role.OPTION] = [each for each in options if each not in bare]
        fields[Role.UNKNOWN] += bare


def _gather_ticks(fields: Fields, used: list[Field]) -> None:
    """«Верно 1», «Верно 2» and so on are a yes or a no for each option."""
    ticks = [each for each in fields[Role.RIGHT] if each[0].label]
    if len(ticks) > 1 and all(flag_of(value) is not None for _, _, value in ticks):
        used += ticks
        by_label = tuple((key, value) for _, key, value in ticks)
        rest = [each for each in fields[Role.RIGHT] if each not in ticks]
        fields[Role.RIGHT] = [(Name(Role.RIGHT), "correct", by_label), *rest]


def _stand_ins(row: Row, fields: Fields) -> tuple[Role, ...]:
    """What serves as the question if nothing is called one. In a quiz, a hint is only a hint."""
    if fields[Role.QUESTION] and (row.options or not fields[Role.CLUE]):
        return ()
    return (Role.TEXT, Role.WORD, Role.CLUE) if row.options else (Role.CLUE, Role.TEXT)


def _first(fields: Fields, used: list[Field], *roles: Role) -> str:
    for role in roles:
        named = fields[role]
        for each in sorted(named, key=lambda each: _as_caption(each[1])) if named[1:] else named:
            lines = each[2] if isinstance(each[2], list) and role is Role.QUESTION else [each[2]]
            if text := "\n".join(map(text_of, lines)).strip():
                used.append(each)
                return text
    return ""


def _as_caption(key: str) -> int:
    """A question's text comes before its title, and its title before its name."""
    return max((rank for word, rank in _CAPTIONS.items() if word in key.lower()), default=0)


def _take_options(row: Row, fields: Fields, used: list[Field]) -> list[Field]:
    """Fill in the options, and return the fields that are left to give the answer."""
    options, answers, right = fields[Role.OPTION], fields[Role.ANSWER], fields[Role.RIGHT]
    groups = [each for each in options if _is_group(each[2])]
    if groups or (len(options) == 1 and options[0][1].lower() == "a"):
        # Beside a group, or alone, «a» is short for «answer» and «c» for «correct».
        answers = answers + [each for each in options if each not in groups and each[1].lower() in ("a", "c")]
        options = groups
    if not options and not fields[Role.WRONG]:
        listed = [each for each in answers if _is_group(each[2]) and len(each[2]) > 1]
        listed.sort(key=lambda each: isinstance(each[2], list) and isinstance(each[2][0], bool))
        if listed or len(answers) > 1 or (answers and right):
            options = listed[:1] or answers
            answers = [each for each in answers if each not in options]
    used += options[:1] if groups else options
    if groups or len(options) == 1:
        _take_group(row, options[0][2])
    elif options:
        row.options = tuple(text_of(value) for _, _, value in options)
        _take_labels(row, [name.label for name, _, _ in options])
        if any(isinstance(value, tuple) for _, _, value in options):
            _take_group(row, tuple((name.label, value) for name, _, value in options))
    given = right + answers
    if given and given[0][0].index and not groups and row.labels[:1] == ("1",):
        # «option1» does not tell what a «correct_index» counts from.
        row.labels = ()
    return given


def _is_group(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, tuple) and not text_of(value))


def _take_labels(row: Row, labels: list[str]) -> None:
    if all(labels) and len(set(labels)) == len(labels):
        row.labels = tuple(token_of(label) or label.lower() for label in labels)


def _take_group(row: Row, group: Any) -> None:
    if isinstance(group, tuple) and group and all(isinstance(value, bool) for _, value in group):
        parts = [(key.strip(), "", value) for key, value in group]
    elif isinstance(group, tuple):
        parts = [(option_of(value)[0], key, option_of(value)[2]) for key, value in group]
    else:
        parts = [option_of(value) for value in _items(group)]
    row.options = tuple(text for text, _, _ in parts)
    _take_labels(row, [label for _, label, _ in parts])
    if any(flag for _, _, flag in parts):
        row.right = tuple(index for index, (_, _, flag) in enumerate(parts) if flag)
    elif any(flag is not None for _, _, flag in parts):
        row.right = ()


def _items(value: Any) -> list[Any]:
    """A list, which a table keeps in one cell."""
    if not isinstance(value, str):
        return value if isinstance(value, list) else []
    if _WRITTEN_LIST.fullmatch(value):
        return [re.sub(r"""\\(["'\\])""", r"\1", each[1:-1]) for each in re.findall(_QUOTED, value)]
    parts = _SPACE_BEFORE_LABEL.split(value)
    if len(parts) > 1 and in_sequence([(split_label(part) or ("",))[0] for part in parts]):
        return [part.rstrip(";,") for part in parts]
    separator = next((each for each in _SEPARATORS if each in value), "\n")
    return value.split(separator) if value else []


def option_of(value: Any) -> tuple[str, str, bool | None]:
    """An option's text, its label, and whether it says of itself that it is right."""
    if isinstance(value, list) and len(value) == 2:
        return text_of(value[0]), "", flag_of(value[1])
    if not isinstance(value, tuple):
        return text_of(value), "", None
    if len(value) == 1 and token_of(value[0][0]):
        return text_of(value[0][1]), value[0][0], None
    if len(value) == 1 and isinstance(value[0][1], bool) and name_of(value[0][0]).role is Role.UNKNOWN:
        return value[0][0], "", value[0][1]
    texts, label, flag = [], "", None
    for key, inner in value:
        role = name_of(key).role
        if role is Role.NUMBER or key.lower() == "key":
            label = label or text_of(inner)
        elif role is Role.RIGHT or (isinstance(inner, bool) and role in (Role.ANSWER, Role.TEXT)):
            flag = flag_of(inner)
        elif key.lower() in SCORES and re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text_of(inner)):
            flag = float(inner) > 0 if flag is None else flag
        elif role in (Role.TEXT, Role.ANSWER, Role.OPTION):
            texts.append((key.lower() != "text", text_of(inner)))
    unknown = [x for key, x in value if type(x) is str and name_of(key).role is Role.UNKNOWN]
    texts = texts or [(False, text_of(each)) for each in unknown[:1]]
    if len(texts) > 1 and not label:
        # As in {"label": "A", "text": …} and {"value": "a", "label": …}.
        texts.sort(key=lambda each: (each[0], bool(token_of(each[1]))))
        label = texts[-1][1]
    return (texts[0][1] if texts else ""), label, flag


def _take_answers(row: Row, given: list[Field], fields: Fields, used: list[Field]) -> None:
    if not row.options and not fields[Role.WRONG]:
        given = given + fields[Role.WORD]
    written: list[tuple[tuple[str, ...], Field]] = []
    for field in given:
        value = field[2]
        if (flags := _flags(value, row)) is not None:
            row.right = flags
            used.append(field)
        elif isinstance(value, bool) and not row.options and not fields[Role.WRONG]:
            row.options, row.right = true_and_false(row.question), (0 if value else 1,)
            used.append(field)
        elif texts := tuple(filter(None, map(text_of, value if isinstance(value, list) else [value]))):
            written.append((texts, field))
    # Of an answer given both ways, the text cannot be misread.
    if written:
        row.answers, field = min(written, key=lambda x: x[0][0] not in row.options or bool(token_of(x[0][0])))
        used.append(field)
    used += fields[Role.WRONG]
    if row.right == () and row.answers:
        row.right = None
    wrong = [
        text_of(each)
        for _, key, value in fields[Role.WRONG]
        for each in (_items(value) if _lists(key, value, len(fields[Role.WRONG])) else [value])
    ]
    if _lacks_first_option(row):
        wrong, row.options = list(row.options), ()
        if token_of(row.answers[0]):
            row.fault = say("reading-answer-unclear", answer=row.answers[0])
    if fields[Role.WRONG] or wrong:
        _join(row, wrong)
    elif row.right and row.answers and _contradicts(row, row.answers[0]):
        row.fault = say("reading-answers-disagree")


def _contradicts(row: Row, answer: str) -> bool:
    return (
        answer in row.options and not token_of(answer) and row.options.index(answer) not in (row.right or ())
    )


def _lists(key: str, value: Any, columns: int) -> bool:
    """Whether a field holds all the wrong answers, not one of them."""
    if isinstance(value, str) and columns == 1:
        return key.lower().endswith(("s", "ы", "ые")) or bool(re.search(r"[\n|;]", value))
    return isinstance(value, list)


def _lacks_first_option(row: Row) -> bool:
    """As under «Правильный ответ, Вариант 2, Вариант 3»."""
    from_second = bool(row.labels) and positions(row.labels) == tuple(range(1, len(row.labels) + 1))
    return from_second and len(row.answers) == 1 and row.answers[0] not in row.options


def _join(row: Row, wrong: list[str]) -> None:
    """The right answer is given apart from the wrong ones."""
    if not row.options and any(wrong):
        row.options, row.labels = (*row.answers, *wrong), ()
        row.right, row.answers = tuple(range(len(row.answers))), ()


def _flags(value: Any, row: Row) -> tuple[int, ...] | None:
    """The right options, if the value has a yes or a no for each."""
    if isinstance(value, tuple):
        by_label = {name_of(key).label: flag for key, flag in value}
        value = [by_label.get(label, "?") for label in row.labels]
    if not isinstance(value, list) or len(value) < 2 or len(value) != len(row.options):
        return None
    flags = [flag_of(each) for each in value]
    # Of two options, [0, 1] may as well be two indexes.
    if None in flags or (len(value) == 2 and value[0] in ("0", "1")):
        return None
    return tuple(index for index, flag in enumerate(flags) if flag)
