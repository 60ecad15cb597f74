from collections import Counter
from dataclasses import replace

import pytest

from engines import Move, Outcome, Refusal, SetupError, Turn
from engines.zelen import (
    CardTaken,
    GameEnded,
    Place,
    RoundClosed,
    RowDealt,
    Setup,
    Special,
    Term,
    ZelenWhy,
    card_of,
    prices_after,
)
from engines.zelen.play import open_round, set_out
from engines.zelen.score import final_count
from tests.engines.zelen.table import SETUPS, onwards, random_game, stacked, take, zelen


@pytest.mark.parametrize("setup", SETUPS)
def test_two_to_six_players_play_six_rounds(setup: Setup) -> None:
    game = random_game(setup)

    assert len(game) == 6 * setup.players + 1
    assert [sum(hand) for hand in game[-1].hands] == [18] * setup.players


@pytest.mark.parametrize(
    "setup", [Setup(1), Setup(7), Setup(4, small_market=True), Setup(2, first=2), Setup(2, first=-1)]
)
def test_no_other_table_can_start(setup: Setup) -> None:
    with pytest.raises(SetupError):
        zelen.start(setup, seed=0)


def test_five_vegetables_start_on_the_prices_0_to_4_one_each_at_random() -> None:
    openings = {set_out(Setup(2), seed).prices for seed in range(50)}

    assert all(sorted(prices) == [0, 1, 2, 3, 4] for prices in openings)
    assert len(openings) > 30


def test_each_symbol_on_the_leftover_card_is_one_step() -> None:
    state = stacked("TTT EEE BBC", prices=(0, 1, 2, 3, 4))

    assert take(state, "TTT", "EEE").state.prices == (2, 2, 2, 3, 4)


@pytest.mark.parametrize(
    ("price", "card", "after"), [(5, "BCE", 0), (5, "BBC", 1), (4, "BBB", 1), (3, "BBC", 5)]
)
def test_a_step_up_from_5_lands_on_0_and_the_count_goes_on(price: int, card: str, after: int) -> None:
    assert prices_after((price, 0, 0, 0, 0), [card])[0] == after


def test_the_deck_is_five_triples_twenty_pairs_twice_and_three_mixed_cards() -> None:
    deck = Counter(card for card in set_out(Setup(2), seed=0).deck if card not in list(Special))
    copies = {kinds: [n for card, n in deck.items() if len(set(card)) == kinds] for kinds in (1, 2, 3)}

    assert copies == {1: [1] * 5, 2: [2] * 20, 3: [1] * 3}
    assert all(len(card) == 3 and card == card_of(card) for card in deck)


def test_the_mixed_cards_are_drawn_for_each_game() -> None:
    cards = {card for seed in range(30) for card in set_out(Setup(2), seed).deck}

    assert len({card for card in cards - set(Special) if len(set(card)) == 3}) == 10


def test_the_small_market_has_no_carrot_and_starts_on_0_to_3() -> None:
    for seed in range(20):
        state = set_out(Setup(3, small_market=True), seed)

        assert state.vegetables == "BCET"
        assert sorted(state.prices) == [0, 1, 2, 3]
        assert not any("R" in card for card in state.deck)


@pytest.mark.parametrize("setup", SETUPS)
def test_the_deck_suffices_with_the_sun_and_without_any_mixed_card(setup: Setup) -> None:
    state = set_out(setup, seed=0)
    sure = [card for card in state.deck if len(set(card)) < 3]

    *_, end = onwards(open_round(replace(state, deck=("sun", *sure))).state)

    assert end.is_over


def test_the_sun_and_the_typhoon_are_shuffled_into_the_deck() -> None:
    decks = [set_out(Setup(2), seed).deck for seed in range(30)]

    for special in Special:
        assert all(deck.count(special) == 1 for deck in decks)
        assert len({deck.index(special) for deck in decks}) > 15


def test_a_special_card_is_set_aside_and_replaced_by_a_vegetable_card() -> None:
    state = stacked("BBB typhoon CCC EEE sun")

    assert state.row == (Place("BBB"), Place("CCC"), Place("EEE"))
    assert state.specials == (Special.TYPHOON,)


def test_a_special_card_holds_for_one_round() -> None:
    assert take(stacked("typhoon BBB CCC EEE"), "BBB", "CCC").state.specials == ()


def test_under_the_sun_the_row_has_one_more_card_and_both_leftovers_move_prices() -> None:
    state = stacked("TTT sun EEE BBC BCC", prices=(0, 1, 2, 3, 4))

    assert len(state.row) == 4
    assert take(state, "TTT", "EEE").state.prices == (3, 4, 2, 3, 4)


def test_under_the_typhoon_a_price_stops_at_5() -> None:
    played = take(stacked("typhoon BBB CCC TRR", prices=(0, 1, 2, 3, 4)), "BBB", "CCC")

    assert played.events[1] == RoundClosed(
        1, ("TRR",), (Special.TYPHOON,), (0, 1, 2, 3, 4), (0, 1, 2, 4, 5), ()
    )


def test_both_special_cards_may_hold_at_once() -> None:
    state = stacked("BBB CCC sun TRR typhoon TTT", prices=(0, 1, 2, 3, 4))

    assert state.specials == (Special.SUN, Special.TYPHOON)
    assert take(state, "BBB", "CCC").state.prices == (0, 1, 2, 5, 5)


def test_whoever_bought_greens_last_goes_first() -> None:
    assert {zelen.start(Setup(4, first=2), seed).state.to_move for seed in range(10)} == {2}


def test_failing_that_chance_decides() -> None:
    assert {zelen.start(Setup(4), seed).state.to_move for seed in range(30)} == {0, 1, 2, 3}


def test_the_first_seat_moves_on_by_one_each_round() -> None:
    seats = "".join(str(state.to_move) for state in random_game(Setup(3, first=1))[:-1])

    assert seats == "120201012" * 2


def test_the_step_advances_at_each_card() -> None:
    turns = [zelen.turn(state) for state in random_game(Setup(3))]

    assert [turn.step for turn in turns if turn] == list(range(18))


def test_a_taken_card_keeps_its_place_and_cannot_be_taken_again() -> None:
    state = take(stacked("BBB CCC EEE"), "CCC").state

    assert zelen.turn(state) == Turn(seat=1, step=1)
    assert zelen.view(state, None).row == (Place("BBB"), Place("CCC", taker=0), Place("EEE"))
    assert zelen.moves(state) == (Move("take", "0"), Move("take", "2"))
    assert zelen.apply(state, 1, Move("take", "1")) == Refusal(ZelenWhy.CARD_TAKEN, "CCC")


def test_the_table_sees_who_took_what_in_this_round_and_the_one_before() -> None:
    state = stacked("BBB CCC EEE  TTT RRR BBC  BCC CCE CEE", prices=(0, 1, 2, 3, 4))

    view = zelen.view(take(state, "BBB", "CCC", "RRR", "TTT", "CEE").state, None)

    assert (view.round, view.picks) == (3, ((0, "CEE"),))
    assert view.previous is not None
    assert view.previous.picks == ((1, "RRR"), (0, "TTT"))
    assert view.previous.leftovers == ("BBC",)
    assert view.price_history == ((0, 1, 2, 3, 4), view.previous.before, view.previous.after)
    assert view.prices == (2, 2, 5, 3, 4)
    assert "BBB" not in repr(view)


def test_a_player_can_look_at_their_own_hand_unseen_by_the_others() -> None:
    state = take(stacked("BBC CCC EEE"), "BBC").state

    assert [zelen.view(state, seat).hand for seat in (0, 1)] == [(2, 1, 0, 0, 0), (0, 0, 0, 0, 0)]
    for onlooker in (None, -1, 2):
        view = zelen.view(state, onlooker)
        assert (view.hand, view.memory, view.result) == (None, None, None)


def test_a_seat_remembers_every_card_that_was_shown() -> None:
    state = take(stacked("typhoon BBB CCC EEE  TTT RRR BBC"), "BBB", "CCC").state

    memory = zelen.view(state, 0).memory

    assert memory is not None
    assert memory.hands == ((3, 0, 0, 0, 0), (0, 3, 0, 0, 0))
    assert set(memory.seen) == {"typhoon", "BBB", "CCC", "EEE", "TTT", "RRR", "BBC"}


def test_the_last_card_of_a_round_closes_it_and_deals_the_next() -> None:
    played = take(stacked("BBB CCC TRR  EEE TTT RRR", prices=(0, 1, 2, 3, 4)), "BBB", "CCC")

    assert played.events == (
        CardTaken(seat=1, place=1, card="CCC"),
        RoundClosed(1, ("TRR",), (), before=(0, 1, 2, 3, 4), after=(0, 1, 2, 4, 0), collapsed=("R",)),
        RowDealt(2, first=1, cards=("EEE", "TTT", "RRR"), specials=()),
    )


def test_the_score_is_count_times_final_price_term_by_term() -> None:
    last_round = replace(stacked("BBC TTT CCE", prices=(4, 1, 2, 3, 0)), finished=5)

    played = take(last_round, "BBC", "TTT")
    result = zelen.view(played.state, None).result

    assert result is not None
    assert result.hands == ((2, 1, 0, 0, 0), (0, 0, 0, 3, 0))
    assert result.scores[0].terms == (Term("B", count=2, price=4), Term("C", count=1, price=3))
    assert zelen.outcome(played.state) == Outcome(winners=(0,), scores=(11, 9))
    assert played.events[-1] == GameEnded(winners=(0,), scores=(11, 9))


def test_equal_scores_share_the_win() -> None:
    hands = [(3, 0, 0, 0), (0, 0, 3, 0), (0, 3, 0, 0)]

    assert final_count(hands, prices=(4, 4, 1, 0)).winners == (0, 2)


def test_out_of_time_takes_the_card_worth_most_today() -> None:
    assert zelen.timeout_move(stacked("BBB TRR TTT", prices=(0, 1, 2, 3, 4))) == Move("take", "1")
