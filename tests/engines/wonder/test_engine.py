import doctest
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.protocol import Move, Refusal
from engines.wonder import PRICES, SUPER_PRIZES, Alphabet, Phase, Puzzle, Setup, engine, fits
from tests.engines.wonder.studio import PHASES_IN_PLAY, WONDER, WORDS, Studio, in_phase, quick, show

BUTTONS = [
    *map(Move, ["spin", "announce", "leave-shop", "accept", "decline", "give-up"]),
    *(Move("box", box) for box in "01"),
    *(Move("buy", prize) for prize in PRICES),
    *(Move("letter", letter) for alphabet in Alphabet for letter in alphabet.letters),
]


def test_the_example_in_the_docstring_holds() -> None:
    assert doctest.testmod(engine) == (0, 5)


def test_spinning_naming_letters_buying_and_the_super_letters_each_stay_in_one_step() -> None:
    game = quick("барабан")

    def steps_after(*moves: Move) -> list[int]:
        return [game.play(*move).state.step for move in moves]

    game.name("АБ")
    assert steps_after(Move("announce")) == [0]
    game.spin()
    assert steps_after(Move("letter", "Р"), Move("box", "0")) == [1, 2]
    assert steps_after(Move("word", "баран"), Move("word", "барабан")) == [3, 4]
    assert steps_after(Move("buy", "pickles"), Move("leave-shop"), Move("accept")) == [4, 5, 6]
    assert steps_after(*(Move("letter", letter) for letter in "АБВ")) == [6, 6, 7]


def test_the_step_advances_at_a_new_round_even_if_the_same_seat_is_to_move() -> None:
    games = [show(1, seed=seed) for seed in range(12)]
    for game in games:
        game.hand_to(0)
        step = game.state.step
        game.win()
        assert game.state.step == step + 1
    assert any(game.seat == 0 for game in games)


@pytest.mark.parametrize("seed", range(4))
def test_the_listed_moves_are_exactly_the_buttons_that_work(seed: int) -> None:
    game, lot = quick(seed=seed), Random(seed)
    while WONDER.turn(game.state):
        working = {
            move for move in BUTTONS if not isinstance(WONDER.apply(game.state, game.seat, move), Refusal)
        }
        assert set(WONDER.moves(game.state)) == working
        game.play(*lot.choice(WONDER.moves(game.state)))


@pytest.mark.parametrize("phase", PHASES_IN_PLAY)
@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(kind=st.sampled_from(["word", "letter", "box", "buy", "?"]), text=st.text(st.characters()))
def test_any_text_is_played_or_refused(phase: Phase, kind: str, text: str) -> None:
    game = in_phase(phase)
    fits(game.view, text)
    played = WONDER.apply(game.state, game.seat, Move(kind, text))
    if not isinstance(played, Refusal):
        assert WONDER.load(WONDER.dump(played.state)) == played.state


def test_a_guess_with_half_a_surrogate_pair_can_be_stored() -> None:
    game = quick()
    game.play("word", "кот\ud83d")
    assert WONDER.load(WONDER.dump(game.state)) == game.state


@pytest.mark.parametrize("phase", PHASES_IN_PLAY)
def test_no_view_depends_on_the_seed_or_on_later_puzzles(phase: Phase) -> None:
    game = in_phase(phase)
    other = replace(game.state, seed=99, later_puzzles=())
    assert {WONDER.view(other, seat) for seat in (None, 0, 1, 2)} == {game.view}
    seen = repr((game.view, game.events))
    assert "МОЛОКО" not in seen
    assert not any(repr(prize) in seen for prize in SUPER_PRIZES)


def test_the_answer_is_in_no_view_or_event_while_it_is_hidden() -> None:
    one, other = quick("корова"), quick("потоки")
    for game in (one, other):
        game.name("ОЮ")
    assert (one.view, one.events) == (other.view, other.events)


def test_the_story_starts_afresh_with_each_round_and_stage() -> None:
    game = show(9)

    def story() -> list[str]:
        return [event.kind for event in game.view.story]

    assert story() == ["greeted", "invited", "asked", "turn"]
    for _ in range(3):
        game.win()
        assert story() == ["invited", "asked", "turn"]
    game.win()
    game.play("buy", "pickles")
    assert story() == ["crowned", "bought"]
    game.play("leave-shop")
    assert story() == ["offered"]
    game.play("accept")
    game.time_out()
    game.play("give-up")
    assert story() == [
        "accepted",
        "asked",
        "time-ran-out",
        *["letter"] * 3,
        "gave-up",
        "rewarded",
        "farewell",
    ]


def test_the_story_is_the_last_14_events() -> None:
    game = quick("барабан")
    game.name("ЮЯЭЪЫЬ")
    assert game.view.story == tuple(game.events[-14:])


@pytest.mark.parametrize("seed", range(3))
def test_a_show_of_nine_with_long_clues_is_stored_in_3500_bytes(seed: int) -> None:
    puzzles = tuple(Puzzle(f"{at:016}", "загадочное" * 15, word) for at, word in enumerate(WORDS))
    game = Studio(Setup((False,) * 9, show=True, puzzles=puzzles), seed)
    while WONDER.turn(game.state):
        game.robot()
        stored = WONDER.dump(game.state)
        assert len(stored.encode()) < 3500
        assert WONDER.load(stored) == game.state
