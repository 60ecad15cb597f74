import re
from collections import Counter
from hashlib import sha256

import pytest

from bot.cli import main
from bot.games.senior import screen
from bot.games.senior.game import GAME
from bot.ids import Place
from bot.importer import read_pack
from bot.packs.library.builtin import builtin_packs
from bot.table.board.context import BoardContext
from bot.table.model import Seat, Table
from bot.ui.html import length
from bot.ui.texts import texts_in
from engines import Move, senior
from engines.wonder import alphabet_of, fold
from locales import folder, languages

SIZES = {
    "ru": {"senior": 1200, "general": 600, "wonder": 800, "party": 400},
    "en": {"senior": 450, "general": 200, "wonder": 300, "party": 150},
}
# Format 1's packs are the first so many of today's, and this is the digest of their ids.
RELEASED = {"ru": (450, 400, "350ced0ffafab204"), "en": (150, 150, "4c763770558addeb")}
# About what a phone shows at once, and far below Telegram's limit.
SCREENFUL = 1000

pytestmark = pytest.mark.parametrize("language", languages())


def questions(language, game):
    return builtin_packs(language)[f"{language}-{game}"].questions


@pytest.mark.parametrize("game", ["senior", "general", "wonder"])
def test_a_built_in_pack_passes_the_check_with_no_row_skipped(language, game, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bot.cli.set_up_logging", lambda *_: None)
    file = folder(language) / f"{game}.json"

    assert main(["check", str(file), "--json"]) == 0

    assert capsys.readouterr().out == file.read_text(encoding="utf-8")


def test_the_packs_have_their_sizes_and_no_repeats(language):
    every = [each for game in SIZES[language] for each in questions(language, game)]

    assert all(len(questions(language, game)) >= size for game, size in SIZES[language].items())
    assert len({each.id for each in every}) == len(every)
    assert all(each.topic for each in every)


@pytest.mark.slow
def test_the_party_pack_has_whole_rounds_of_six_kinds_and_each_picture_is_drawn(language):
    read = read_pack((folder(language) / "party.json").read_bytes(), "party.json")

    rounds = Counter((each.topic, each.kind, bool(each.picture)) for each in read.pack.questions)
    assert (read.skipped, read.doubted, len(rounds)) == ((), (), 6)
    assert all(count % 5 == 0 for count in rounds.values())
    assert len(read.pack.pictures) == sum(count for (*_, pictured), count in rounds.items() if pictured)
    assert all(
        each.explanation and (each.ranks_a_crowd or each.kind != "number") for each in read.pack.questions
    )


def test_released_questions_keep_their_ids(language):
    choices, words, digest = RELEASED[language]
    released = questions(language, "senior")[:choices] + questions(language, "wonder")[:words]

    assert sha256("".join(each.id for each in released).encode()).hexdigest().startswith(digest)


def test_every_programming_topic_has_enough_on_each_level(language):
    asked = questions(language, "senior")
    least = {"ru": 80, "en": 30}[language]

    assert min(Counter(each.topic for each in asked).values()) >= least
    assert min(Counter((each.topic, each.level) for each in asked).values()) >= least // 4


@pytest.mark.parametrize("game", ["senior", "general"])
def test_the_length_of_an_option_is_no_tell(language, game):
    asked = questions(language, game)
    unequal = [each for each in asked if len(set(map(len, each.options))) == 4]
    ranks = Counter(sorted(each.options, key=len).index(each.answer) for each in unequal)

    assert all(0.18 <= ranks[rank] / len(unequal) <= 0.32 for rank in range(4))
    assert all(each.explanation and len(each.options) == 4 for each in asked)


def test_code_fits_a_phone(language):
    """A released question cannot be rewrapped, since its text is its identity."""
    for each in questions(language, "senior")[RELEASED[language][0] :]:
        for block in re.findall(r"```\w*\n(.*?)```", each.text, re.DOTALL):
            assert max(map(len, block.splitlines())) <= 34


def test_every_question_fits_its_screen_with_all_hints_and_with_its_explanation(language):
    table = Table(id="t", game="senior", opener=1, touched=0, seats=(Seat(1),))
    stage = BoardContext(texts_in(language), "bot", Place(1), table, 60)
    for question in questions(language, "senior"):
        state = senior.State(1, (senior.Question.of(question),) * 15)
        for move in (Move("hall"), Move("friend"), Move("answer", "A")):
            state = GAME.engine.apply(state, 0, move).state
            board = screen.question(GAME.engine.view(state, 0), stage)
            assert length(board.text) <= SCREENFUL
            assert "```" not in board.text


def test_a_word_has_5_to_14_letters_and_is_not_in_its_clue(language):
    for each in questions(language, "wonder"):
        assert each.answer.isalpha()
        assert alphabet_of(each.answer)
        assert 5 <= len(each.answer) <= 14
        assert not re.search(rf"\b{fold(each.answer)[:-1]}", fold(each.text))
        assert len(each.text) <= 200
