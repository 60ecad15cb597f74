"""Older documents, PDF, archives, and other programs' files."""

import json
import re
from base64 import b64encode
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from bot.importer import limits
from tests.harness.kinds import FRANCE
from tests.importer.documents import odt, pdf, saved
from tests.importer.reading import answers, drafts, left_out, quiz, read, reasons, refusal, words, zipped
from tests.importer.test_markup import choice, moodle

# A power, a hidden answer, and right options in red. The DOC was saved by LibreOffice, and has a picture too.
LINES = ["1. Сколько будет 10<up:3>?", "а) 100", "<red:б) 1000>", "в) 30"]
LINES += ["2. Кто лает?<hidden: (Пёс)>", "а) Кот", "б) Рак", "<red:в) Пёс>"]
DOC = (Path(__file__).parent / "files" / "red_answers.doc").read_bytes()


def rtf(lines=LINES):
    words = {"up": r"\super", "red": r"\cf1", "hidden": r"\v", "pen": r"\highlight1"}
    body = "".join(
        re.sub(r"<(\w+):(.*?)>", lambda x: f"{{{words[x[1]]} {x[2]}}}", line) + "\\par\n" for line in lines
    )
    body = "".join(each if each.isascii() else rf"\'{each.encode('cp1251').hex()}" for each in body)
    return rf"{{\rtf1\ansi\ansicpg1251{{\colortbl;\red255\green0\blue0;}}{body}}}".encode()


def open_document(lines=LINES):
    span = r'<text:span text:style-name="\1">\2</text:span>'
    return odt("".join("<text:p>" + re.sub(r"<(\w+):(.*?)>", span, line) + "</text:p>" for line in lines))


def page(*lines):
    """A line may begin with operators, up to a bar."""
    drawn = []
    for at, line in enumerate(lines):
        look, _, text = line.rpartition("|")
        text = text.replace("(", r"\(").replace(")", r"\)")
        drawn.append(f"q BT /R 12 Tf {look} 50 {790 - 15 * at} Td ({text}) Tj ET Q")
    return "\n".join(drawn)


@pytest.mark.parametrize("file", [DOC, rtf(), open_document()], ids=["doc", "rtf", "odt"])
def test_a_document_keeps_its_powers_and_colours_and_hides_what_is_hidden(file):
    assert quiz(file)[:2] == [
        ("Сколько будет 10^3?", ("100", "1000", "30"), "1000"),
        ("Кто лает?", ("Кот", "Рак", "Пёс"), "Пёс"),
    ]
    assert left_out(file) == ["hidden text"]


def test_a_marker_pen_on_another_option_puts_the_answer_in_doubt():
    more = [line for n in (4, 5, 6) for line in (f"{n}. Сколько будет {n} + 0?", f"<red:а) {n}>", "б) 0")]
    file = rtf([*LINES, "3. Кто мычит?", "а) <pen:Корова>", "<red:б) Рак>", "в) Кот", *more])

    assert [each.reason.key for each in read(file).doubted] == ["reading-answers-disagree"]


def test_a_doc_has_its_picture():
    assert [bool(each.picture) for each in read(DOC).pack.questions] == [False, False, True]


@pytest.mark.parametrize("look", ["/B 12 Tf", "1 0 0 rg"])
def test_a_pdf_is_put_back_into_paragraphs_without_its_margins(look):
    long = "1. Which of these animals, all of which can be met on a small farm in the north of the country,"
    first = page("Biology, year 5", "", long, "barks at night?", "a) Cat", f"{look}|b) Dog")
    second = page("Biology, year 5", "", "c) Hen", "2. Which one moos?", f"{look}|a) Cow", "b) Pig")
    file = pdf(*(f"{each} BT /R 10 Tf 290 30 Td ({n}) Tj ET" for n, each in enumerate((first, second), 1)))

    assert quiz(file) == [
        (f"{long[3:]} barks at night?", ("Cat", "Dog", "Hen"), "Dog"),
        ("Which one moos?", ("Cow", "Pig"), "Cow"),
    ]


def test_a_pdf_may_be_marked_with_a_highlighter():
    lines = page("1. Which one barks?", "a) Cat", "b) Dog", "2. Which one moos?", "a) Cow", "b) Pig")

    assert answers(pdf(f"q 1 1 0 rg 50 757 60 13 re f 50 727 60 13 re f Q {lines}")) == ["Dog", "Cow"]


def test_a_scan_and_a_book_are_refused_for_what_they_are():
    assert "no text" in refusal(pdf(""))
    assert "300 pages" in refusal(pdf(*[""] * (limits.MAX_PAGES + 1)))
    assert "600,000 characters" in refusal(rtf(["a" * 1000] * 601))
    assert "1,000" in refusal(b"{\\rtf1" + b"{" * 100_000)


def test_an_archive_has_a_question_file_and_its_pictures():
    table = "Вопрос;А;Б;Ответ;Картинка\nЧей флаг?;Чад;Франция;Б;img/Флаг.png\nА этот?;Чад;Мали;А;нет.png"
    file = zipped({"тест/вопросы.csv": table.encode(), "тест/img/Флаг.png": FRANCE})

    assert ([bool(each.picture) for each in read(file).pack.questions], reasons(file)) == (
        [True],
        ["picture-not-in-the-file"],
    )


def test_moodle_has_its_pictures_in_the_file():
    question = choice('Чей флаг? <img src="@@PLUGINFILE@@/a.png">', ["Чад", "Франция"], "Франция")
    attached = f'<file name="a.png" encoding="base64">{b64encode(FRANCE).decode()}</file></questiontext>'

    (read_,) = read(moodle(question.replace("</questiontext>", attached))).pack.questions

    assert (read_.text, bool(read_.picture)) == ("Чей флаг?", True)


def sigame():
    def question(price, atom, answer):
        right = f"<right><answer>{answer}</answer></right>"
        return f'<question price="{price}"><scenario>{atom}</scenario>{right}</question>'

    questions = question(100, "<atom>Он лает</atom>", "Пёс") + question(
        200, '<atom type="image">@a.png</atom>', "Франция"
    )
    questions += question(300, '<atom type="voice">@a.mp3</atom>', "Чиж")
    theme = f'<themes><theme name="Разное"><questions>{questions}</questions></theme></themes>'
    content = f'<package name="Игра"><rounds><round name="Первый">{theme}</round></rounds></package>'
    return zipped({"content.xml": content.encode(), "Images/a.png": FRANCE})


def test_sigame_is_played_without_its_sound():
    pack = read(sigame()).pack

    assert [(x.key, x.round, x.points, bool(x.picture)) for x in pack.questions] == [
        ("Пёс", "Первый", 100, False),
        ("Франция", "Первый", 200, True),
    ]
    assert (pack.title, reasons(sigame())) == ("Игра", ["needs-sound"])


def test_ankis_own_columns_are_no_content():
    header = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"

    assert words(f"{header}x1\tДом\tстол\ttable\nx2\tДом\t<b>окно</b>\twindow\n") == [
        ("стол", "table"),
        ("окно", "window"),
    ]


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        (r"\(\frac{a+b}{2}\)", "(a+b)/2"),
        (r"$\sqrt{x^2+1}$", "√(x^2+1)"),
        (r"\(\alpha \cdot 2^{n+1}\)", "α· 2^(n+1)"),
    ],
)
def test_latex_becomes_a_line_of_text(formula, shown):
    ((text, *_),) = quiz(
        json.dumps([{"question": f"Чему равно {formula}?", "options": ["да", "нет"], "answer": "да"}])
    )

    assert text.replace(" ", "") == f"Чему равно {shown}?".replace(" ", "")


def test_words_formula_becomes_text_or_else_a_draft():
    document, run = docx.Document(), "<m:r><m:t>{}</m:t></m:r>".format
    fraction = f"<m:f><m:num>{run('x+1')}</m:num><m:den>{run(2)}</m:den></m:f>"
    for number, formula in enumerate((fraction, f"<m:m><m:mr><m:e>{run(1)}</m:e></m:mr></m:m>"), 1):
        document.add_paragraph(f"{number}. Вычислите ")._p.append(
            parse_xml(f"<m:oMath {nsdecls('m')}>{formula}</m:oMath>")
        )
        for text in ("+а) один", "б) два"):
            document.add_paragraph(text)

    assert [text for text, *_ in quiz(saved(document))] == ["Вычислите (x+1)/2"]
    assert drafts(saved(document)) == [("Вычислите […]", "needs-picture")]
