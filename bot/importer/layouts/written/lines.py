"""A piece of a written test, mostly one line, and what it may be: question, option, field or heading."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.importer.formats.styles import BOLD, Styled
from bot.importer.labels import places_of
from bot.importer.levels import is_level_heading
from bot.importer.names import Role, name_of

BULLET = "•"
TICK = "[+*✓✔✅☑☐☒=#!@^$~&❌✗✘]\ufe0f?"
# A list may run to ten items, which is further than an answer is looked for.
LIST_LETTER = "[a-jA-Jа-кА-КсС]"
LABELLED = re.compile(
    rf"(?:[-•*]\s++(?=\S+\s))?(?P<tick>{TICK}\s*+|[-–]\s*+(?={LIST_LETTER}\)))?\(?(?P<name>{LIST_LETTER}|[0-9]{{1,5}})"
    r"(?:(?P<inner>_{1,3}|[*+])(?=\)))?"
    r"(?P<style>\s?\.?\)\.?|\s?\.(?![0-9.])|(?<![0-9])(?:\.|:(?=\s|$)|\s[-–—]\s)|\t)\s*+"
)
_NAMED = re.compile(
    r"(?:(?P<word>[^\W\d]{2,12})\s*+[№#]?|[№#]|(?P<part>[AАBВCСБ])|[Qq])\s?(?P<name>[0-9]{1,5})"
    r"(?:\s*+[.):](?![0-9])|\s[-–—]\s|(?=\s|$)(?P<bare>))\s*+"
)
_SUBNUMBERED = re.compile(r"(?P<name>[0-9]{1,2}\.[0-9]{1,3})\.?\s++(?=[A-ZА-ЯЁ«\"])")
_BARE_NUMBER = re.compile(r"(?P<name>[0-9]{1,5})(?:$|\s++(?=[A-ZА-ЯЁ«\"])|\.(?=[0-9]))")
_BULLETED = re.compile(
    r"(?:[-*]\s++)?\[(?P<box>[ xXхХ+])\]\s*+|<(?P<tag>variant|variantright) ?>\s*+"
    r"|(?:[а-яА-Я](?=[-+]\s))?(?P<sign>[-–—+•*·○●◦▪☐☑☒□■✓✔✅❌✗✘\uf0b7])\ufe0f?(?!(?P=sign))"
    r"(?::\s)?\s*+(?=\S)"
)
_ASKS = ("вопрос", "задание", "задача", "question")
_PARTS = (
    r"вариант|часть|раздел|блок|тема|модуль|глава|тест|билет|variant|version|part|section|chapter|unit|test"
)
_ROUNDS = "тур|раунд|round"
_NUMERAL = "[0-9]{1,3}|[IVX]{1,4}|[А-ВA-C]"
HEADING = re.compile(
    rf"(?i:{_PARTS}|(?P<round>{_ROUNDS}))\s*+[-–№#]?\s*+(?:{_NUMERAL})\b(?:\s*+[.:(«—–-].*|\s[А-ЯA-Z].*)?"
    rf"|(?:{_NUMERAL})(?:-?[йя])?[\s.-]*+(?i:{_PARTS}|(?P<its>{_ROUNDS}))[.:]?"
)
_VARIANT_NUMBER = re.compile(
    r"(?i:вариант\w{0,2}|variant|version) ?[-–№#]? ?([1-9]|I{1,3}|IV)\b(?![-–.)] ?[^\W\d]\b)"
    r"|\b([1-9]|I{1,3}|IV)(?:-?[йя])?[ .-]{0,2}(?i:вариант)|\b[ВB]-([1-9]):"
)
_TITLE = re.compile(
    r"(?:Контрольная|Проверочная|Самостоятельная) работа\b|(?:Итоговый т|Т)ест (?:по|на тему)\b|Критерии оцен"
    r"|(?:I|V[1-5]):(?: ТЗ| \{\{|$)|V[1-5]: "
)
# A text for the questions from the first number to the second.
PASSAGE = re.compile(
    r"(?i)(?:прочитайте|прочтите|read)\b.{0,60}\b(?:задани[яй]|вопросы|questions) [АA]?([0-9]{1,3})"
    r" ?[-–—] ?[АA]?([0-9]{1,3})\W*"
)
# It stands over the options, and tells nothing that the buttons do not.
_HOW_TO_ANSWER = re.compile(
    r"(?i)(?:выберите (?:один|несколько)(?: или несколько)?(?: из [0-9]+ вариантов)? ответ\w*"
    r"|запишите (?:число|ответ)|select one(?: or more)?):"
)
_FIELD = re.compile(
    r"[^\w(]{0,4}\(?\s*+([^\W\d][^\d:=—–*\-]{0,30}?)\**+"
    rf"(?:\s*+[:=—–-]\**+\s*+(.*)|\.?\s++({LIST_LETTER}\)?|[0-9])\.?\s*+|(?<=[Оо]твет)\.\s++(.+))"
)
_SHORT = {"q": Role.QUESTION, "s": Role.QUESTION, "в": Role.QUESTION, "a": Role.ANSWER, "о": Role.ANSWER}
_ALSO_IN_QUESTIONS = ("subject", "section", "предмет")
_LABEL_ALONE = re.compile(r"[#*\s]*+([^\W\d][^\d:?]{0,30}?)\**+:\**+\s*+(.*)")
_KIND = re.compile(r"(?:ВЫБОР|ПОСЛЕД|СООТВЕТСТВИЕ|ВВОД|ОТКРЫТЫЙ)[А-Я:]*|(?i:тип (?:задания|вопроса)\W.*)")


class Label(NamedTuple):
    """One way to read the start of a line. Labels of one list have the same `family`.

    `places` has where it may stand in its list, from 1: «В» is second or third. The text begins at `end`.
    """

    family: str
    name: str
    places: tuple[int, ...]
    end: int
    tick: str = ""

    @property
    def is_a_number(self) -> bool:
        return "1" in self.family

    @property
    def names_a_question(self) -> bool:
        """Whether it can be no option's."""
        return self.is_a_number and not self.family.startswith("1")


class Field(NamedTuple):
    """«Ответ: б»."""

    role: Role
    name: str
    value: str


@dataclass(frozen=True, slots=True)
class Piece:
    """One that is `inline` stood beside another. One `is_code` between fences."""

    number: int
    content: Styled
    gap: bool = False
    inline: bool = False
    is_code: bool = False
    is_title: bool = False
    indent: int = 0
    labels: tuple[Label, ...] = ()
    field: Field | None = None

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def is_bold(self) -> bool:
        return BOLD in self.content.look()

    @property
    def is_heading(self) -> bool:
        is_part = HEADING.fullmatch(self.text) or _TITLE.match(self.text) or PASSAGE.fullmatch(self.text)
        return bool(is_part and not self.text.endswith("?")) or is_level_heading(self.text)


def asks(text: str) -> bool:
    return (
        "?" in text[-60:] or "__" in text or text.rstrip(' *»")').endswith((":", "…", "...", "–", "—", "="))
    )


def variants_in(text: str) -> list[int]:
    """The numbers of the variants that it names, each once and in their order."""
    named = ("".join(each) for each in _VARIANT_NUMBER.findall(text))
    return list(dict.fromkeys(int(x) if x.isdigit() else 4 if x == "IV" else len(x) for x in named))


def field_name_in(line: str) -> str:
    """«Зачёт» in «Зачёт: радуги», whatever it may mean."""
    found = _LABEL_ALONE.fullmatch(line)
    return found[1] if found and len(found[1].split()) < 4 else ""


def labels_in(text: str) -> tuple[Label, ...]:
    found = []
    if each := LABELLED.match(text):
        name, style = each["name"], each["style"].strip().strip(".") or "."
        sort = "1" if name.isdigit() else "A" if name.isupper() else "a"
        tick = (each["inner"] or each["tick"] or "").strip()[:1]
        found.append(Label(sort + style, name.lower(), places_of(name), each.end(), tick))
    elif each := _SUBNUMBERED.match(text):
        found.append(Label("#1.1", each["name"], (int(each["name"].partition(".")[2]),), each.end()))
    elif each := _BARE_NUMBER.match(text):
        found.append(Label("1", each["name"], (int(each["name"]),), each.end()))
    elif (each := _NAMED.match(text)) and not HEADING.fullmatch(text):
        word = (each["word"] or "").lower()
        if word in _ASKS or not word or (each["bare"] is None and text[0].isupper()):
            family = "#1" if word in _ASKS or not word else f"{word} 1"
            found.append(Label(family, (each["part"] or "") + each["name"], (int(each["name"]),), each.end()))
    if each := _BULLETED.match(text):
        sign = each["sign"] or ("☑" if (each["box"] or "").strip() or each["tag"] == "variantright" else "☐")
        found.append(Label(BULLET, "", (), each.end(), sign))
    return tuple(found)


def field_in(line: str) -> Field | None:
    if line[1:2] == ":" and (short := _SHORT.get(line[:1].lower())):
        return Field(short, line[0], line[2:].strip())
    if tag := re.match(r"<question[0-9]?>|#Q |\?(?:\s|(?=[А-ЯA-Z]))", line):
        return Field(Role.QUESTION, tag[0], line[tag.end() :].strip())
    if line.startswith("<variant"):
        return None
    if _HOW_TO_ANSWER.fullmatch(line):
        return Field(Role.OPTION, line, "")
    if _KIND.fullmatch(line):
        return Field(Role.OTHER, line.partition(":")[0], "…")
    line += ":" * bool(re.fullmatch(r"(?i)(?:правильн|верн)\w+ ответы?|correct answers?", line))
    if (found := _FIELD.fullmatch(line)) is None or (name := name_of(found[1])).label:
        return None
    role, value = name.role, (found[2] or found[3] or found[4] or "").strip()
    value = value.removesuffix(")") if line.startswith("(") else value
    if role in (Role.ANSWER, Role.RIGHT):
        return Field(Role.OTHER if re.fullmatch(r"_{2,}.*|\.{4,}", value) else Role.ANSWER, found[1], value)
    if found[2] is None or role in (Role.UNKNOWN, Role.TEXT, Role.NUMBER, Role.CODE, Role.WRONG):
        return None
    if role is Role.PICTURE and (line.startswith("<") or not re.search(r"\.\w{3,4}$|://", value)):
        return None
    is_aside = role in (Role.OTHER, Role.TOPIC, Role.ROUND, Role.POINTS)
    if is_aside and (found[1].strip().lower() in _ALSO_IN_QUESTIONS or (len(value) >= 40 and asks(value))):
        return None
    return Field(role, found[1], value)
