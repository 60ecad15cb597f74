from collections import Counter

import pytest

from engines.protocol import Refusal, Why
from engines.wonder import (
    SECTORS,
    BoxOpened,
    LetterNamed,
    Phase,
    RoundWon,
    Sector,
    Spun,
    WonderWhy,
    WordNamed,
)
from engines.wonder.boxes import money_in
from engines.wonder.drum import sector_of
from tests.engines.wonder.studio import quick


def test_the_player_spins_the_drum_then_names_a_letter() -> None:
    game = quick()
    assert game.refusal("letter", "А") == Refusal(WonderWhy.SPIN_FIRST)
    game.spin(300)
    assert game.last == (Spun(game.seat, 300),)
    assert game.view.sector == 300
    assert game.refusal("spin") == Refusal(WonderWhy.ALREADY_SPUN)
    game.play("letter", "А")
    assert game.refusal("letter", "Б") == Refusal(WonderWhy.SPIN_FIRST)


def test_the_drum_has_14_sectors() -> None:
    assert SECTORS == (100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100, 1200, "x2", "skip")


def test_the_sectors_are_equal() -> None:
    stops = Counter(sector_of(seed, spin) for seed in range(140) for spin in range(100))
    chi_squared = sum((stops[sector] - 1000) ** 2 / 1000 for sector in SECTORS)
    assert chi_squared < 34.5  # The 99.9th percentile for 13 degrees of freedom.


def test_each_spin_is_a_new_one() -> None:
    game = quick()
    for _ in range(100):
        game.play("spin")
        game.time_out()
    assert {spun.sector for spun in game.all(Spun)} == set(SECTORS)


def test_on_skip_the_turn_passes_round_the_table() -> None:
    game = quick(people=4)
    order = [player.seat for player in game.view.players]
    assert game.seat == order[0]
    for following in [*order[1:], order[0]]:
        game.spin("skip")
        assert (game.seat, game.view.sector, game.kinds) == (following, None, ["spun", "turn"])


def test_a_letter_in_the_word_opens_all_its_cells_and_earns_the_sector_for_each() -> None:
    game = quick("барабан")
    player = game.seat
    game.name("А", on=500)
    assert (game.view.cells, game.view.opened) == ("_А_А_А_", (1, 3, 5))
    assert game.last == (LetterNamed(player, "А", cells=3, gain=1500),)
    assert (game.seat, game.points(player)) == (player, 1500)


def test_on_x2_the_score_doubles_once() -> None:
    game = quick("барабан")
    game.name("Р", on=700)
    game.name("А", on="x2")
    assert game.points(game.seat) == 1400


@pytest.mark.parametrize("sector", [500, "x2"])
def test_a_letter_not_in_the_word_passes_the_turn(sector: Sector) -> None:
    game = quick("барабан")
    player = game.seat
    game.name("Р")
    game.name("Ю", on=sector)
    assert game.seat != player
    assert game.points(player) == 100
    assert (game.view.named, game.view.hits, game.view.opened) == ("РЮ", "Р", ())


@pytest.mark.parametrize("letter", ["А", "Ю"])
def test_a_letter_already_named_is_refused_with_the_reason(letter: str) -> None:
    game = quick("барабан")
    game.name("АЮ")
    game.spin()
    assert game.refusal("letter", letter.lower()) == Refusal(WonderWhy.ALREADY_NAMED, letter)


@pytest.mark.parametrize("text", ["A", "7", "", "АБ", "-", "_", "Ї"])
def test_a_letter_not_of_the_words_alphabet_is_refused_with_the_reason(text: str) -> None:
    game = quick("барабан")
    game.spin()
    assert game.refusal("letter", text) == Refusal(WonderWhy.NOT_IN_ALPHABET, text)


def test_the_word_may_be_named_before_spinning() -> None:
    game = quick("барабан")
    player = game.seat
    game.play("word", "барабан")
    assert game.last[0] == WordNamed(player, "БАРАБАН", right=True, gain=0)
    assert game.all(RoundWon)[0].winner == player
    assert game.view.cells == "БАРАБАН"


@pytest.mark.parametrize(("sector", "points"), [(800, 900), ("x2", 200)])
def test_the_right_word_earns_the_sector_once_if_the_drum_was_spun(sector: Sector, points: int) -> None:
    game = quick("барабан")
    game.name("Р")
    assert game.points(game.win(on=sector)) == points


def test_a_wrong_word_passes_the_turn_and_the_player_stays_in() -> None:
    game = quick("барабан")
    player = game.seat
    game.spin()
    game.play("word", "баран")
    assert game.last[0] == WordNamed(player, "БАРАН", right=False, gain=0)
    assert game.seat != player
    game.time_out()
    game.time_out()
    assert (game.seat, game.points(player)) == (player, 0)


def test_the_last_cell_wins_the_round() -> None:
    game = quick("мама")
    game.name("МЮ")
    second = game.seat
    game.name("А")
    assert game.all(RoundWon)[0].winner == second


def test_three_right_letters_in_a_row_bring_two_boxes() -> None:
    game = quick("барабан")
    game.name("АБ")
    assert (game.view.phase, game.view.streak) == (Phase.TURN, 2)
    game.name("Р")
    assert (game.view.phase, game.kinds) == (Phase.BOXES, ["letter", "boxes"])
    assert game.refusal("word", "барабан") == Refusal(WonderWhy.BOX_FIRST)
    assert game.refusal("box", "2") == Refusal(Why.NO_SUCH_MOVE)


def test_one_box_holds_1000_to_10000_and_the_other_is_empty() -> None:
    pairs = [(money_in("0", seed, 3), money_in("1", seed, 3)) for seed in range(400)]
    assert all(min(pair) == 0 for pair in pairs)
    assert {max(pair) for pair in pairs} == set(range(1000, 10_001, 1000))
    assert 170 < sum(left > 0 for left, _ in pairs) < 230


def test_money_is_kept_apart_from_points() -> None:
    found = []
    for box in "01":
        game = quick("барабан")
        player = game.seat
        game.name("АБР")
        game.play("box", box)
        assert game.last == (BoxOpened(player, int(box), game.money(player)),)
        assert (game.seat, game.points(player)) == (player, 600)
        found.append(game.money(player))
    assert min(found) == 0 < max(found)


def test_the_boxes_come_before_the_win() -> None:
    game = quick("кот")
    game.name("КОТ")
    assert (game.view.phase, game.all(RoundWon)) == (Phase.BOXES, [])
    game.play("box", "1")
    assert game.kinds == ["box", "round-won", "crowned"]


def test_the_count_restarts_after_the_boxes() -> None:
    game = quick("подсолнух")
    game.name("ПОД")
    game.play("box", "0")
    game.name("СЛ")
    assert game.view.phase is Phase.TURN
    game.name("Н")
    assert game.kinds == ["letter", "boxes"]


def test_the_count_restarts_when_the_turn_passes() -> None:
    game = quick("подсолнух")
    player = game.seat
    game.name("ПО")
    game.spin("skip")
    game.hand_to(player)
    game.name("Д")
    assert (game.view.phase, game.view.streak) == (Phase.TURN, 1)


def test_announcing_the_word_lasts_until_the_next_move() -> None:
    game = quick()
    game.play("announce")
    assert game.view.naming
    assert game.refusal("announce") == Refusal(WonderWhy.ALREADY_NAMING)
    game.spin()
    assert not game.view.naming


def test_announcing_the_word_restarts_the_clock_once_a_turn() -> None:
    game = quick("барабан")
    assert game.play("announce").earns_time
    game.name("А")
    assert not game.play("announce").earns_time
    game.name("Ю")
    assert game.play("announce").earns_time


def test_out_of_time_the_turn_passes() -> None:
    game = quick()
    player = game.seat
    game.spin()
    game.time_out()
    assert game.kinds == ["time-ran-out", "turn"]
    assert (game.seat != player, game.view.sector) == (True, None)


def test_out_of_time_a_box_is_taken() -> None:
    game = quick("барабан")
    game.name("АБР")
    game.time_out()
    assert game.kinds == ["box"]
