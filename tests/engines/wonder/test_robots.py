from collections import Counter
from dataclasses import replace

import pytest

from engines.wonder import Alphabet, Ending, Phase, Rewarded, RoundWon, Setup
from engines.wonder.languages import LANGUAGES
from tests.engines.wonder.nouns import ENGLISH, RUSSIAN
from tests.engines.wonder.studio import PHASES_IN_PLAY, WONDER, Studio, in_phase, in_the_shop, puzzles, quick


def letters_tried(word: str, named: str = "") -> Counter[str]:
    """What a robot names on this board, under 200 different questions."""
    game = quick(word)
    game.spin()
    view = WONDER.view(replace(game.state, board=replace(game.state.board, named=named)), None)
    return Counter(WONDER.robot_move(replace(view, question=str(number))).value for number in range(200))


@pytest.mark.parametrize("alphabet", Alphabet)
def test_a_robot_knows_every_letter_of_the_keyboard_and_no_other(alphabet: Alphabet) -> None:
    language = LANGUAGES[alphabet]
    assert sorted(language.commonest) == sorted(alphabet.letters)
    assert set("".join([language.vowels, *language.pairs, *language.endings])) <= set(alphabet.letters)


@pytest.mark.parametrize(("word", "common"), [("барабан", "АОЕИРНКТ"), ("windmill", "EARIOTNS")])
def test_a_robot_starts_with_common_letters_but_not_always_the_same(word: str, common: str) -> None:
    tried = letters_tried(word)
    assert sum(tried[letter] for letter in common) > 180
    assert max(tried.values()) < 100


def test_a_robot_tries_a_vowel_between_consonants_and_a_consonant_between_vowels() -> None:
    assert sum(letters_tried("кот", named="КТ")[vowel] for vowel in "АОЕИУ") > 190
    assert sum(letters_tried("оса", named="ОА")[vowel] for vowel in "ЕИУЫЭЮЯ") < 10


@pytest.mark.parametrize(
    ("word", "named", "letter"), [("учитель", "УЧИТЕЛАОРНК", "Ь"), ("king", "KINEAROT", "G")]
)
def test_a_robot_completes_a_common_ending(word: str, named: str, letter: str) -> None:
    assert letters_tried(word, named).most_common(1)[0][0] == letter


def test_swapping_the_hidden_word_gives_the_same_move() -> None:
    for seed in range(20):
        games = quick("корова", seed=seed), quick("потоки", seed=seed)
        for game in games:
            game.name("ОЮ")
            game.spin()
        assert games[0].view.cells == games[1].view.cells == "_О_О__"
        assert WONDER.robot_move(games[0].view) == WONDER.robot_move(games[1].view)


@pytest.mark.parametrize("words", [RUSSIAN, ENGLISH], ids=["russian", "english"])
def test_a_person_who_knows_the_word_at_60_percent_beats_two_robots_in_most_rounds(words: list[str]) -> None:
    winners = []
    for seed, word in enumerate(words * 3):
        game = quick(word, people=1, seed=seed)
        while not game.view.winners:
            if game.seat == 0:
                game.play_as_a_person()
            else:
                game.robot()
        winners.append(game.view.winners[0])
    assert 0.6 < winners.count(0) / len(winners) < 1


@pytest.mark.parametrize(
    "words",
    [("ъ", "ы-ы ы", "щэъюйфхж"), ("абвгдежзийклмнопрстуфхцчшщъыьэ", "abcdefghijklmnopqrstuvwxyz", "q")],
    ids=["rare letters", "every letter"],
)
def test_every_round_of_robots_ends(words: tuple[str, str, str]) -> None:
    for seed in range(5):
        game = Studio(Setup((False,), show=True, puzzles=puzzles("кот", *words, "пёс")), seed)
        game.win(0)
        assert [won.word for won in game.all(RoundWon) if won.robots_only] == [w.upper() for w in words[:2]]


@pytest.mark.parametrize("phase", PHASES_IN_PLAY)
def test_a_robot_can_take_over_a_seat_in_any_phase_and_finish_the_game(phase: Phase) -> None:
    game = in_phase(phase)
    for _ in range(200):
        if WONDER.turn(game.state):
            game.robot()
    assert WONDER.outcome(game.state)


def test_a_robot_in_the_champions_seat_shops_and_does_not_risk_the_prizes() -> None:
    game = in_the_shop()
    while WONDER.turn(game.state):
        game.robot()
    [reward] = game.all(Rewarded)
    assert (reward.ending, reward.prizes) == (Ending.DECLINED, ("vacuum-cleaner", "pickles"))
