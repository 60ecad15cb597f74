"""What is said of a report in the chat."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean

from bot.classes.class_page import some_names
from bot.classes.name_list import alphabetically
from bot.questions.answers_in_words import in_words, key_in_words
from bot.reports.bad_questions import Sign
from bot.reports.class_report import ClassReport
from bot.reports.report import Answers
from bot.ui.html import Html, join, lines, paragraphs, shortened, with_code
from bot.ui.names import isolated
from bot.ui.texts import Texts

HARDEST = 5
NAMES_SHOWN = 15


def report_summary(texts: Texts, marked: ClassReport, bad: Mapping[int, Sign]) -> Html:
    """The `bad` questions are among the hardest that it shows."""
    report = marked.report

    def entry(number: int, tally: Answers) -> Html:
        question = report.questions[number].question
        told = texts(
            "report-hard",
            number=number + 1,
            question=with_code(shortened(question.text, 200)),
            right=tally.right,
            answered=tally.answered,
            key=with_code(shortened(key_in_words(question, texts), 100)),
            wrong=with_code(shortened(in_words(question, tally.commonest_wrong, texts), 100)),
            times=tally.times_wrong,
        )
        return lines(told, texts(f"report-{bad[number]}") if number in bad else "")

    hardest = [entry(*pair) for pair in sorted(report.hardest(), key=lambda x: x[0] not in bad)[:HARDEST]]
    unfinished = sum(row.unfinished for row in report.rows)
    heading = lines(
        texts("report-heading", title=report.title, people=len(report.rows), count=len(report.questions)),
        _marks(texts, marked),
        texts("report-unfinished-count", count=unfinished) if unfinished else "",
    )
    named = lines(
        _named(texts, "report-not-started-names", [x.name for x in marked.absent if x.why == "not-started"]),
        _named(texts, "report-after-the-key-names", [x.name for x in report.rows if x.taking.after_the_key]),
    )
    teams = [
        texts("place-and-points", place="🏆" if won else "•", name=isolated(name), points=points)
        for name, points, won in report.teams()
    ]
    mistakes = texts("report-hardest" if hardest else "report-no-mistakes") if report.rows else ""
    return paragraphs(heading, named, lines(*teams), mistakes, *hardest)


def _named(texts: Texts, key: str, names: list[str]) -> str:
    shown = some_names(texts, sorted(names, key=alphabetically), NAMES_SHOWN)
    return texts(key, count=len(names), names=shown) if names else ""


def _marks(texts: Texts, marked: ClassReport) -> Html:
    report, scale = marked.report, marked.scale
    percents = [report.percent(row) for row in report.rows if not row.taking.under_way]
    earned = sorted((each for each in percents if each is not None), reverse=True)
    counts = Counter(map(scale.mark, earned if scale.steps else ()))
    marks = join(", ", [texts("report-mark-count", mark=mark, count=count) for mark, count in counts.items()])
    return lines(
        texts("report-average", percent=round(fmean(earned), 1)) if earned else "",
        texts("report-marks", marks=marks) if marks else "",
    )
