"""SIGame's `content.xml`, in its fourth and fifth versions. Sound and video are not played."""

from xml.etree.ElementTree import Element

from bot.importer import limits
from bot.importer.pictures import mark_of_link
from bot.importer.rows import Found, Row, at_item
from bot.questions.pack import QUIZ_PACK
from bot.ui.phrase import say


def read_sigame(root: Element, found: Found) -> None:
    found.title, found.language = root.get("name", ""), root.get("language", "")
    found.game, found.is_plain = QUIZ_PACK, True
    for round_ in root.iterfind("{*}rounds/{*}round"):
        for theme in round_.iterfind("{*}themes/{*}theme"):
            for question in theme.iterfind("{*}questions/{*}question"):
                row = Row(at_item(len(found.rows) + 1), points=question.get("price", ""))
                row.round, row.topic = round_.get("name", ""), theme.get("name", "")
                found.rows.append(_filled(row, question, found))
                limits.check_count(len(found.rows))


def _filled(row: Row, question: Element, found: Found) -> Row:
    """A question is often clear only under its theme's name."""
    atoms = question.findall("{*}scenario/{*}atom")
    kinds = [each.get("type") for each in atoms]
    # In the fourth version, what follows a marker is shown with the answer.
    items = atoms[: kinds.index("marker")] if "marker" in kinds else atoms
    items += question.findall("{*}params/{*}param[@name='question']/{*}item")
    text = "\n".join(filter(None, (_shown(each, row, found) for each in items)))
    row.question = text and f"{row.topic}\n{text}".strip()
    answers = [
        text for each in question.iterfind("{*}right/{*}answer") if (text := (each.text or "").strip())
    ]
    row.answers, row.accept = tuple(answers[:1]), tuple(answers[1:])
    row.explanation = question.findtext("{*}info/{*}comments", "")
    options = question.findall("{*}params/{*}param[@name='answerOptions']/{*}param")
    row.options = tuple(" ".join(_shown(item, row, found) for item in each) for each in options)
    row.labels = tuple(each.get("name", "").lower() for each in options)
    return row


def _shown(item: Element, row: Row, found: Found) -> str:
    text = (item.text or "").strip()
    match item.get("type", "text"):
        case "text" | "say":
            return text
        case "image":
            return mark_of_link(f"images/{text.removeprefix('@')}", found)
    row.fault = say("reading-needs-sound")
    return text
