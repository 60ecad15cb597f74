"""Small files that ask for much. Each is large enough that quadratic work would not end."""

import json

import pytest

from bot.importer import check_word, read_typed
from bot.importer.formats.archive import unpacked
from bot.importer.formats.xlsx import sheets_of
from bot.importer.rows import Found
from bot.ui.phrase import Phrase
from tests.importer.reading import NUMBER, SHARED, answers, read, reasons, refusal, workbook

GOOD = {"question": "Кто лает?", "options": ["пёс", "кот"], "answer": "пёс"}
TABLE = "Вопрос;А;Б;Ответ\nКто лает?;Кот;Пёс;Пёс\n"
TEST = "1. Кто лает?\nа) Кот\nб) Пёс\nОтвет: б\n\n"


@pytest.mark.parametrize(
    "rows",
    [
        f'<row>{NUMBER * 100}</row><row r="1048576">{NUMBER}</row>',
        f"<row>{NUMBER * 16_000}</row>" + f"<row>{NUMBER}</row>" * 16_000,
        f"<row>{NUMBER * 100}</row>" + "<row/>" * 100_000 + f"<row>{NUMBER}</row>",
        f'<row>{NUMBER}</row><row><c r="XFD9000" note="/"><v>1</v></c></row>',
        f'<row>{NUMBER}</row><row r="9000"><c r="XFC9000"/>{NUMBER}</row>',
        f"<row>{'<c/>' * 7_000_000}</row>",
    ],
    ids=["far row", "one long row", "empty rows", "far cell", "after an empty far cell", "empty cells"],
)
def test_a_sparse_sheet_is_refused_before_it_is_laid_out(rows: str) -> None:
    assert "1,000,000 cells" in refusal(workbook(rows))


def test_a_sheet_counts_each_time_it_is_listed() -> None:
    rows = f'<row>{NUMBER * 100}</row><row r="9000">{NUMBER}</row>'
    assert "1,000,000 cells" in refusal(workbook(rows, listed=1000))


def test_a_shared_string_counts_each_time_it_is_used() -> None:
    assert "25,000,000 characters" in refusal(workbook(f"<row>{SHARED * 6}</row>" * 18_000, "я" * 30_000))


def test_a_workbook_may_not_define_entities() -> None:
    prolog = '<!DOCTYPE worksheet [<!ENTITY a "1">]>'
    assert "damaged" in refusal(workbook(f"<row>{NUMBER}</row>", prolog=prolog))


def test_spaces_inside_an_answer() -> None:
    assert reasons(f"{TABLE}Кто поёт?;Чиж;Сом;а{' ' * 1_000_000}б") == ["answer-unmatched"]


def test_empty_cells_after_a_header() -> None:
    rows = "".join(f"Кто {n}?;Кот;Пёс;Пёс\n" for n in range(2000))
    assert answers(f"Вопрос;А;Б;Ответ{';' * 190_000}\n{rows}") == ["Пёс"] * 2000


@pytest.mark.slow
@pytest.mark.parametrize("field", ["Explanation", "Solution"])
def test_an_explanation_of_many_lines(field: str) -> None:
    file = TEST * 2000 + f"2. Кто поёт?\nа) Чиж\nб) Сом\nОтвет: а\nNote: 😀\n{field}: 😀\n"
    assert "explanation-too-long" in reasons(file + "long and long again\n" * 180_000)


def test_the_empty_rows_above_a_stray_cell_are_not_read() -> None:
    file = workbook(f'<row>{NUMBER * 4}</row><row r="240000"><c><v>0</v></c></row>')

    (lines,) = sheets_of(file, unpacked(file), Found())

    assert [(line.number, line.cells[0]) for line in lines] == [(1, "1"), (240_000, "0")]


def test_page_breaks_count_as_lines() -> None:
    assert "200,000" in refusal(TEST * 2000 + "a\x0c" * 2_000_000)


def test_many_answers_among_many_options() -> None:
    options = [f"a{n}" for n in range(19_000)]
    many = GOOD | {"options": options, "answer": [each.upper() for each in options]}
    assert reasons([GOOD, many]) == ["option-count"]


@pytest.mark.slow
def test_an_answer_that_lists_many_options() -> None:
    options = "|".join(f"a{n}" for n in range(250_000))
    assert reasons([GOOD, GOOD | {"options": options, "answer": options}]) == ["option-count"]


@pytest.mark.slow
def test_many_parallel_lists() -> None:
    lists = ", ".join(f'"key{n}": ["a", "b"], "correct{n}": ["a", "c"]' for n in range(9000))
    wide = f'{{"question": ["Кто?", "Что?"], {lists}}}'
    assert read(f'{{"items": {json.dumps([GOOD])}, "more": [{", ".join([wide] * 8)}]}}').pack.questions


def test_stress_marks_in_a_word() -> None:
    word = "а" + "\u0301\u0316" * 500_000
    assert reasons(f"Вопрос;Ответ\nКто лает?;пёс\nКто воет?;волк\nКто поёт?;{word}") == ["word-too-long"]
    assert read_typed(f"Кто поёт? — {word}")[1][0].reason.key == "reading-word-too-long"
    assert isinstance(check_word("Кто поёт?", word), Phrase)
