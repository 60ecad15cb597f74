import pytest

from engines.protocol import Move, Outcome, Refusal, Why
from engines.wonder import (
    PRICES,
    SUPER_PRIZES,
    Bought,
    Crowned,
    Ending,
    Farewell,
    Offered,
    Phase,
    Rewarded,
    WonderWhy,
)
from engines.wonder.prizes import super_prize
from tests.engines.wonder.studio import WONDER, Studio, at_the_offer, in_the_shop, in_the_super_game, quick


def assert_ends(game: Studio, ending: Ending, word: str) -> None:
    money = game.money(game.seat)
    assert money
    reward = Rewarded(game.seat, ending, ("samovar",), money, super_prize(game.state.seed), word)
    assert game.last[-2:] == (reward, Farewell())
    assert WONDER.turn(game.state) is None
    assert WONDER.moves(game.state) == ()


def test_the_winner_hears_the_score_and_spends_the_points_on_prizes() -> None:
    game = in_the_shop()
    assert game.last[-1] == Crowned(game.seat, 1600)
    game.play("buy", "samovar")
    assert game.last == (Bought(game.seat, "samovar", 1000),)
    game.play("buy", "iron")
    assert (game.view.bought, game.view.balance) == (("samovar", "iron"), 0)


def test_a_prize_dearer_than_the_points_left_is_refused_whatever_the_money() -> None:
    game = in_the_shop()
    game.play("buy", "vacuum-cleaner")
    assert game.refusal("buy", "mug") == Refusal(WonderWhy.CANNOT_AFFORD, "mug")


def test_a_prize_is_bought_once_and_from_the_list() -> None:
    game = in_the_shop()
    game.play("buy", "mug")
    assert game.refusal("buy", "mug") == Refusal(WonderWhy.ALREADY_BOUGHT, "mug")
    assert game.refusal("buy", "car") == Refusal(Why.NO_SUCH_MOVE)


def test_one_prize_is_free() -> None:
    game = quick()
    game.win()
    assert list(PRICES.values()).count(0) == 1
    assert WONDER.moves(game.state) == (Move("buy", "pickles"), Move("leave-shop"))


def test_the_offer_says_what_is_at_stake() -> None:
    game = at_the_offer()
    assert game.last == (Offered(game.seat, ("samovar",)),)


def test_the_super_prize_is_drawn_at_random() -> None:
    assert {super_prize(seed) for seed in range(60)} == set(SUPER_PRIZES)


def test_declining_keeps_prizes_and_money_and_reveals_the_super_prize_but_not_the_word() -> None:
    game = at_the_offer()
    game.play("decline")
    assert_ends(game, Ending.DECLINED, word="")
    assert "МОЛОКО" not in repr(game.view)


def test_the_super_game_is_three_letters_then_one_guess() -> None:
    game = in_the_super_game("ОЮ")
    assert game.refusal("word", "молоко") == Refusal(WonderWhy.LETTERS_FIRST)
    assert game.refusal("letter", "о") == Refusal(WonderWhy.ALREADY_NAMED, "О")
    assert game.refusal("spin") == Refusal(Why.NO_SUCH_MOVE)
    game.play("letter", "К")
    assert (game.view.phase, game.view.cells) == (Phase.SUPER_WORD, "_О_ОКО")
    assert game.refusal("letter", "М") == Refusal(WonderWhy.NO_MORE_LETTERS)
    assert game.refusal("word", "?") == Refusal(WonderWhy.NOT_A_WORD)


def test_the_right_guess_wins_prizes_money_and_the_super_prize() -> None:
    game = in_the_super_game("ОАЕ")
    assert game.play("announce").earns_time
    game.play("word", "Молоко")
    assert_ends(game, Ending.WON, "МОЛОКО")


@pytest.mark.parametrize(("word", "letters"), [("КОТ", "ТОК"), ("МАМА", "АМ")])
def test_letters_that_open_the_whole_word_win_the_super_game(word: str, letters: str) -> None:
    assert_ends(in_the_super_game(letters, super_word=word), Ending.WON, word)


@pytest.mark.parametrize(
    ("move", "kind"), [(Move("word", "золото"), "word"), (Move("give-up"), "gave-up"), (None, "time-ran-out")]
)
def test_wrong_giving_up_or_out_of_time_loses_the_prizes_and_keeps_the_money(
    move: Move | None, kind: str
) -> None:
    game = in_the_super_game("ОАЕ")
    game.play(*move or WONDER.timeout_move(game.state))
    assert (game.kinds[0], game.view.cells) == (kind, "МОЛОКО")
    assert_ends(game, Ending.LOST, "МОЛОКО")


def test_out_of_time_the_shop_is_left_and_the_super_game_declined() -> None:
    game = in_the_shop()
    game.play("buy", "samovar")
    game.time_out()
    game.time_out()
    assert_ends(game, Ending.DECLINED, word="")


@pytest.mark.parametrize(("named", "filled"), [("", "АОЕ"), ("О", "ОАЕ"), ("ЮЯ", "ЮЯА")])
def test_out_of_time_the_three_letters_are_filled_in(named: str, filled: str) -> None:
    game = in_the_super_game(named)
    game.time_out()
    assert (game.view.phase, game.view.named) == (Phase.SUPER_WORD, filled)


def test_the_outcome_is_the_champion_and_every_seats_points_before_shopping() -> None:
    game = quick()
    scores = [0, 0, 0]
    scores[game.seat] = 300
    game.name("АЮ")
    champion = game.win(on=1000)
    scores[champion] = 1000
    game.play("buy", "samovar")
    game.play("leave-shop")
    assert WONDER.outcome(game.state) is None
    game.play("decline")
    assert WONDER.outcome(game.state) == Outcome((champion,), tuple(scores))
