"""How much a file and a question may hold."""

from bot.importer.results import Unusable
from bot.runtime.units import MEGABYTE
from bot.ui.phrase import say

# Telegram gives a bot no more.
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED = 50 * MEGABYTE
MAX_QUESTIONS = 20_000
MAX_PICTURES = 500
MAX_KEY = 20_000
MAX_DEPTH = 32

# These two stop a flood of tiny lines or far-flung cells before its questions can be counted.
MAX_LINES = 10 * MAX_QUESTIONS
MAX_SHEET_CELLS = 1_000_000
MAX_COLUMNS = 100
# A workbook stores a text once, however many cells show it, and so does YAML with its aliases.
MAX_CHARACTERS = 25_000_000
# A PDF, DOC, RTF or ODT is read a character at a time. This is about 300 pages.
MAX_PROSE = 600_000
MAX_PAGES = 300
# A filled cell takes four to six.
MAX_TAGS = 6 * MAX_SHEET_CELLS

# In UTF-16 units, as Telegram counts.
MAX_TITLE = 40
MAX_TOPIC = 40
MAX_QUESTION = 1000
MAX_OPTION = 400
MAX_EXPLANATION = 800
MAX_TOGETHER = 3000
MAX_CLUE = 600


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unusable(say("reading-too-big", limit=MAX_BYTES // MEGABYTE))


def too_deep(most: int = MAX_DEPTH) -> Unusable:
    return Unusable(say("reading-too-deep", limit=most))


def check_depth(depth: int, most: int = MAX_DEPTH) -> None:
    if depth > most:
        raise too_deep(most)


def check_characters(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Unusable(say("reading-too-much-text", limit=MAX_CHARACTERS))


def check_prose(characters: int, pages: int = 0) -> None:
    if characters > MAX_PROSE or pages > MAX_PAGES:
        raise Unusable(say("reading-too-long", limit=MAX_PROSE, pages=MAX_PAGES))


class Budget:
    """What the sheets of one workbook have taken together."""

    def __init__(self) -> None:
        self._cells = self._characters = self._tags = self._bytes = 0

    def spend(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_SHEET_CELLS or self._tags > MAX_TAGS or self._bytes > 2 * MAX_UNPACKED:
            raise Unusable(say("reading-too-many-cells", limit=MAX_SHEET_CELLS))
        check_characters(self._characters)

    def weighed(self, xml: bytes) -> bytes:
        self._tags += xml.count(b"<")
        self._bytes += len(xml)
        self.spend(0, 0)
        return xml


def check_count(questions: int) -> None:
    if questions > MAX_QUESTIONS:
        raise Unusable(say("reading-too-many", limit=MAX_QUESTIONS))


def check_pictures(pictures: int) -> None:
    if pictures > MAX_PICTURES:
        raise Unusable(say("reading-too-many-pictures", limit=MAX_PICTURES))


def check_lines(lines: int) -> None:
    if lines > MAX_LINES:
        raise Unusable(say("reading-too-many-lines", limit=MAX_LINES, questions=MAX_QUESTIONS))
