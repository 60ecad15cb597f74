"""A word and its clue: on one line, on two, or in two cells."""

import re
from dataclasses import replace

from bot.importer import limits
from bot.importer.names import Role, name_of
from bot.importer.playable import is_word, plain_word, word_question
from bot.importer.results import CHOICES, Ambiguous, Choices, Reading, Unusable
from bot.importer.rows import Found, Line, Row
from bot.ui.phrase import say
from engines.questions import Question

SAMPLE = 300

NUMBER = re.compile(r"^\s*(?:[0-9]{1,5}(?:\.(?![0-9])|\))|[-•*]\s)\s*")
# In brackets after a question, these say how to answer it.
HINT = r"фамилию|имя и|(?:одн|дв)\w+ слов|в [^\W\d]{1,2}\b|в \w+[ая]х\b|по [0-9]|[0-9]+ балл"
# The surer a sign is to part a clue from its word, the earlier it comes.
SEPARATORS = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?i)\(?\b(?:ответ|отгадка|answer)\s?[:—–-]",
        r"\t",
        r"\|",
        r"\s(?:[—–−]|--?|[-=]>|→)\s|—",
        r";",
        r"=",
        r":",
        rf"\((?=[^()]{{1,60}}\)\.?$)(?!{HINT})",
        r"(?<=\?)\s*[-–]?(?=\s?\w)",
        r"–|\s-|-\s",
    )
)


def split(text: str, separator: re.Pattern[str], *, first: bool = False) -> list[str]:
    """The two sides of the last separator, or of the first. Empty if the text has none."""
    cuts = [each for each in separator.finditer(text[:5000]) if each.start()]
    if not cuts:
        return []
    cut = cuts[0 if first else -1]
    before, after = text[: cut.start()].strip(), text[cut.end() :].strip()
    if cut[0].startswith("("):
        after = after.rstrip(".").removesuffix(")")
    return [before.rstrip("—–-| \t"), after]


def split_anyhow(text: str) -> list[str]:
    """The clue and the word of a line that may have any separator."""
    splits = [sides for each in SEPARATORS if (sides := split(text, each))]
    # In «Пушкин — кто он? поэт» the dash belongs to the clue.
    return next(
        (sides for sides in splits if not re.search(r"[?:;|=]\s*\S", sides[1])), splits[0] if splits else []
    )


def on_one_line(lines: list[Line]) -> list[Line]:
    """Two cells a line, by the separator that leaves the most words. Empty if none does for most lines."""
    sample = [NUMBER.sub("", line.cells[0], 1) for line in lines[:: len(lines) // SAMPLE + 1]]
    best, most = None, 0.0
    for separator in SEPARATORS:
        for first in (False, True):
            sides = [each for text in sample if (each := split(text, separator, first=first))]
            # After «clue — word», with no full stop, what stands in brackets is a remark.
            bracket = separator.pattern.startswith(r"\((?=")
            doubts = [0.85 if bracket and not each[0].endswith((".", "?", "!", "…")) else 1 for each in sides]
            words = sum(x * is_word(each[0 if first else 1]) for x, each in zip(doubts, sides, strict=True))
            words += 0.001 * bracket
            if len(sides) >= 0.6 * len(sample) - 0.3 and 2 * len(sides) > len(sample) and words > most:
                best, most = (separator, first), words
    mixed = sum(is_word(each[1]) for text in sample if (each := split_anyhow(text)))
    if best is None and mixed < 0.7 * len(sample):
        return []
    limits.check_count(len(lines) - 1)
    paired, is_numbered = [], sum(bool(NUMBER.match(line.cells[0])) for line in lines) > 0.8 * len(lines)
    for line in lines:
        number = NUMBER.match(line.cells[0])
        text = line.cells[0][number.end() if number else 0 :]
        # Among numbered lines, one with no number goes on with the line before.
        cells = (
            [text, ""] if is_numbered and not number else split(text, best[0], first=best[1]) if best else []
        )
        paired.append(replace(line, cells=cells or split_anyhow(text) or [text, ""]))
    return paired


def on_two_lines(lines: list[Line], found: Found, choices: Choices) -> list[Row]:
    """A line that has lost its partner is skipped, and does not shift the pairs after it."""
    texts = [line.cells[0].strip() for line in lines]
    sample = texts[: 2 * SAMPLE]
    words = [text for text in sample if is_word(text)]
    if len(texts) % 2 == 0 and (
        _by_theme(list(zip(sample[::2], sample[1::2], strict=True)))
        or (len(words) == len(sample) and choices.get("word") in CHOICES["word"])
    ):
        pairs = zip(lines[::2], texts[1::2], strict=True)
        return read_pairs([replace(line, cells=[*line.cells, text]) for line, text in pairs], found, choices)
    if sum(" " not in text for text in words) > 0.7 * len(sample) or (
        len(words) > 0.9 * len(sample) and _side(list(zip(sample[::2], sample[1::2], strict=False))) is None
    ):
        raise Unusable(say("reading-no-clues"))
    if len(words) < 0.3 * len(sample):
        return []
    limits.check_count(len(lines) // 2)
    weights = [_weight(text) for text in texts]
    readings = {side: _alternating(lines, weights, side) for side in CHOICES["word"]}
    # With a title above them, the lines pair up either way. Only the two ends tell which is meant.
    starts, ends = weights[0] < weights[1 % len(texts)], weights[-1] < weights[-2 % len(texts)]
    side = choices.get("word") or (None if starts == ends else "first" if starts else "last")
    return readings[side if side in readings else _only_playable(readings)]


def _weight(text: str) -> int:
    """The less like a word for the board, the heavier."""
    if text.endswith("?"):
        return 100
    text = plain_word(text) if is_word(text) else text
    return 2 * len(text.split()) + (not text.isupper()) + (0 if is_word(text) else 2)


def _alternating(lines: list[Line], weights: list[int], side: str) -> list[Row]:
    order = list(range(len(lines)))[:: -1 if side == "first" else 1]
    rows = []
    step = 0
    while step < len(order):
        clue, *next_two = order[step : step + 3]
        row = Row(lines[clue].place, lines[clue].cells[0].strip())
        paired = bool(next_two) and weights[next_two[0]] <= weights[clue]
        if paired and (len(next_two) < 2 or weights[next_two[1]] + 1 >= weights[next_two[0]]):
            row.answers = (lines[next_two[0]].cells[0].strip(),)
        step += 2 if row.answers else 1
        rows.append(row)
    return rows[:: -1 if side == "first" else 1]


def _by_theme(pairs: list[tuple[str, str]]) -> str | None:
    """Where the words are, if they all differ and the other side has a few themes that come again."""
    left, right = (len({pair[side].lower() for pair in pairs}) / len(pairs) for side in (0, 1))
    return None if min(left, right) > 0.67 or max(left, right) < 0.9 else "first" if left > right else "last"


def under_themes(lists: list[Line], choices: Choices) -> list[Row]:
    """Each line is a theme and its words. Empty if they may be questions and their options."""
    themes, words = [line.cells[0] for line in lists], [word for line in lists for word in line.cells[1:]]
    sizes = {len(line.cells) - 1 for line in lists}
    short = all(0 < len(theme.split()) < 3 and name_of(theme).role is Role.UNKNOWN for theme in themes)
    like_options = len(sizes) == 1 and max(sizes) < 7 and any(" " in theme for theme in themes)
    if (
        "right" in choices
        or not short
        or like_options
        or len(set(themes)) < max(len(themes), 2)
        or min(sizes) < 2
    ):
        return []
    fitting = sum(is_word(each) and each.count(" ") < 2 for each in words)
    if not all(map(is_word, themes)) or fitting < 0.9 * len(words):
        return []
    limits.check_count(len(words))
    return [Row(line.place, line.cells[0], answers=(word,)) for line in lists for word in line.cells[1:]]


def _side(pairs: list[tuple[str, str]]) -> str | None:
    """Where the words are, if nearly all the pairs that tell agree."""
    gaps = [_weight(left) - _weight(right) for left, right in pairs if left and right]
    last, first = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    if 2 * max(first, last) < len(gaps):
        return None
    return "last" if last > 2 * first else "first" if first > 2 * last else None


def word_side(pairs: list[tuple[str, str]], found: Found, choices: Choices) -> str:
    """Whether the word is first or last in each pair."""
    side = choices.get("word")
    if side not in CHOICES["word"]:
        theme = _by_theme(pairs)
        fit = theme and 2 * sum(is_word(pair[theme == "last"]) for pair in pairs) > len(pairs)
        side = theme if fit else _side(pairs)
    lines = [Line(1, list(pair)) for pair in pairs]
    side = side or _only_playable({each: _rows(lines, each) for each in CHOICES["word"]})
    if side == "first":
        found.assume("reading-assumed-word", side=side)
    return side


def read_pairs(lines: list[Line], found: Found, choices: Choices) -> list[Row]:
    """Lines of two cells."""
    pairs = [(line.cell(0), line.cell(1)) for line in lines[:: len(lines) // SAMPLE + 1]]
    return _rows(lines, word_side(pairs, found, choices))


def _rows(lines: list[Line], side: str) -> list[Row]:
    clue, word = (1, 0) if side == "first" else (0, 1)
    return [Row(line.place, line.cell(clue), answers=(line.cell(word),)) for line in lines]


def _only_playable(readings: dict[str, list[Row]]) -> str:
    """The side of the word. Raises `Ambiguous` if both readings can be played."""
    examples = {
        side: example
        for side, rows in readings.items()
        if (example := next((each for each in map(word_question, rows) if isinstance(each, Question)), None))
    }
    if len(set(examples.values())) < 2:
        return next(iter(examples), "last")
    choices = tuple(
        Reading(side, say(f"reading-as-word-{side}"), examples[side]) for side in ("last", "first")
    )
    raise Ambiguous("word", say("reading-ask-word"), choices)
