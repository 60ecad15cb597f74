import pytest

from engines.protocol import Refusal
from engines.wonder import Alphabet, RoundWon, WonderWhy, WordNamed, alphabet_of, fits
from tests.engines.wonder.studio import quick


def test_letter_case_is_ignored() -> None:
    game = quick("Барабан")
    game.name("б")
    assert game.view.cells == "Б___Б__"
    game.play("word", "бАрАбАн")
    assert game.all(RoundWon)


@pytest.mark.parametrize("letter", "ЕЁеё")
def test_ye_and_yo_are_one_letter_and_the_board_shows_which(letter: str) -> None:
    game = quick("ёжевика")
    game.name(letter)
    assert (game.view.cells, game.view.named) == ("Ё_Е____", "Е")


def test_the_keyboard_has_32_letters() -> None:
    assert len(set(quick("ёж").view.alphabet.letters)) == 32


def test_short_i_and_i_are_two_letters() -> None:
    game = quick("чайник")
    game.name("И")
    assert game.view.cells == "____И_"
    game.play("word", "чаиник")
    assert not game.all(RoundWon)


def test_a_letter_typed_with_a_combining_mark_is_one_letter() -> None:
    game = quick("чаи\N{COMBINING BREVE}ник")
    game.spin()
    game.play("letter", "и\N{COMBINING BREVE}")
    assert game.view.cells == "__Й___"


def test_spaces_and_hyphens_are_open_from_the_start() -> None:
    assert quick(" жар-птица  и кот ").view.cells == "___-_____ _ ___"


@pytest.mark.parametrize("guess", ["ёлки-палки", "елкипалки", "Елки палки", "«ёлки — палки»!"])
def test_spaces_and_hyphens_may_be_left_out_of_a_guess(guess: str) -> None:
    game = quick("ёлки-палки")
    game.play("word", guess)
    assert game.all(RoundWon)[0].word == "ЁЛКИ-ПАЛКИ"


def test_a_latin_answer_gets_a_latin_keyboard() -> None:
    game = quick("python")
    assert game.view.alphabet is Alphabet.LATIN
    game.spin()
    assert game.refusal("letter", "О").reason is WonderWhy.NOT_IN_ALPHABET
    game.play("letter", "o")
    assert game.view.cells == "____O_"


@pytest.mark.parametrize(
    ("answer", "alphabet"),
    [
        ("Жар-птица", Alphabet.RUSSIAN),
        ("ёж", Alphabet.RUSSIAN),
        ("New York", Alphabet.LATIN),
        *((answer, None) for answer in ["кoт", "R2D2", "C++", "café", "їжак", "a_b", " - ", ""]),
    ],
)
def test_an_answer_is_letters_of_one_alphabet(answer: str, alphabet: Alphabet | None) -> None:
    assert alphabet_of(answer) is alphabet


@pytest.mark.parametrize("guess", ["", "  ", "123", "?!", "🙂", "\ud800"], ids=ascii)
def test_a_guess_without_letters_is_refused(guess: str) -> None:
    assert quick().refusal("word", guess) == Refusal(WonderWhy.NOT_A_WORD)


def test_a_wrong_guess_is_kept_as_one_line_of_40_characters() -> None:
    game = quick()
    game.play("word", "ну\n\x00и " + "а" * 5000)
    assert game.all(WordNamed)[0].word == "НУ И " + "А" * 35


@pytest.mark.parametrize("text", ["жар-птица", "ЖАРПТИЦА", "жар птица", "Жар-птица.", "пар-улица"])
def test_a_reply_counts_if_it_fits_the_boards_length_and_open_letters(text: str) -> None:
    game = quick("жар-птица")
    game.name("А")
    assert fits(game.view, text)


@pytest.mark.parametrize(
    "text", ["жар-птицы", "жар-птичка", "да ну тебя", "на пол шага", "zаrрtiса", "1а23456а", ""]
)
def test_chatter_does_not_fit_the_board(text: str) -> None:
    game = quick("жар-птица")
    game.name("А")
    assert not fits(game.view, text)


def test_a_reply_fits_an_open_yo_with_either_letter() -> None:
    game = quick("ёлка")
    game.name("Е")
    assert fits(game.view, "елка")
    assert fits(game.view, "ёлка")
