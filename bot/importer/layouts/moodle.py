"""Moodle XML."""

from base64 import b64decode
from contextlib import suppress
from xml.etree.ElementTree import Element

from bot.importer.formats.decoding import foreign
from bot.importer.formats.markup import without_markup
from bot.importer.layouts.gift import category_of
from bot.importer.rows import PICTURE, Found, Row, at_item
from bot.importer.wording import true_and_false
from bot.ui.phrase import say

_READ = ("questiontext", "answer", "subquestion", "defaultgrade", "image", "image_base64")


def read_moodle(root: Element, found: Found) -> None:
    if root.tag != "quiz" or root.find("question[@type]") is None:
        raise foreign("markup")
    level = topic = ""
    for question in root.iterfind("question"):
        if question.get("type") == "category":
            level, topic = category_of(question.findtext("category/text", ""))
        else:
            row = Row(at_item(len(found.rows) + 1), level=level, topic=topic)
            found.rows.append(_filled(row, question, found))
    found.is_plain = True


def _filled(row: Row, question: Element, found: Found) -> Row:
    def text(part: Element | None) -> str:
        return _text(part, found)

    kind, answers = question.get("type", ""), question.findall("answer")
    row.question = text(question.find("questiontext")) or text(question.find("name"))
    if question.findtext("image", "").strip():
        row.question += _mark(question.findtext("image_base64", ""), found)
    shares = [_share(answer) for answer in answers]
    whole = [index for index, share in enumerate(shares) if share >= 100]
    right = tuple(whole or [index for index, share in enumerate(shares) if share > 0])
    remarks = [question.find("generalfeedback"), *(answers[index].find("feedback") for index in right[:1])]
    row.explanation = next(filter(None, map(text, remarks)), "")
    row.points = question.findtext("defaultgrade", "").strip()
    shown = ("", row.explanation, row.question)
    for part in question.findall("*") + question.findall("answer/feedback"):
        if part.tag not in _READ and (text(part) or (part.text or "").strip()) not in shown:
            found.leave_out(part.tag)
    texts = tuple(map(text, answers))
    if kind == "truefalse":
        named = dict(zip(("true", "false"), true_and_false(row.question), strict=True))
        row.options, row.right = tuple(named.get(each.lower(), each) for each in texts), right
    elif kind in ("multichoice", "multichoiceset", "oumultiresponse"):
        row.options, row.right = texts, right
        is_single = kind == "multichoice" and question.findtext("single", "").strip() in ("true", "1")
        if is_single and right[1:]:
            # Any one of them is right, which no kind here can say.
            row.doubt("reading-answers-disagree")
    elif kind in ("shortanswer", "numerical"):
        row.kind, wordings = "text" if kind == "shortanswer" else "number", [texts[index] for index in right]
        row.answers, row.accept = tuple(wordings[:1]), tuple(wordings[1:])
        with suppress(ValueError, IndexError):
            row.tolerance = float(answers[right[0]].findtext("tolerance") or 0)
    elif kind in ("matching", "match", "ddmatch"):
        pairs = [(text(each), text(each.find("answer"))) for each in question.iterfind("subquestion")]
        row.kind, row.pairs = "match", tuple(each for each in pairs if each[0])
        row.options = tuple(side for item, side in pairs if not item)
    elif kind == "ordering":
        row.kind, row.options, row.right = "order", texts, tuple(range(len(texts)))
    else:
        row.fault = say("reading-essay" if kind == "essay" else "reading-other-kind")
    return row


def _share(answer: Element) -> float:
    whole = answer.get("fraction", "0").strip().replace(",", ".").partition(".")[0]
    return float(whole) if whole.isdecimal() else 0


def _mark(encoded: str, found: Found) -> str:
    with suppress(ValueError):
        return found.mark_for(b64decode(encoded)) if encoded.strip() else PICTURE
    return PICTURE


def _text(part: Element | None, found: Found) -> str:
    if part is None or (inner := part.find("text")) is None:
        return ""
    text, kind = "".join(inner.itertext()), part.get("format")
    own = {each.get("name", ""): _mark(each.text or "", found) for each in part.iterfind("file")}
    return text.strip() if kind == "plain_text" else without_markup(text, found, own, flowing=kind == "html")
