import json
import pickle
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

import pytest

from engines.zelen import (
    MAX_SAVE_BYTES,
    Player,
    SaveError,
    SaveProblem,
    Setup,
    Special,
    State,
    Strength,
    read_save,
    write_save,
)
from tests.engines.zelen.table import SETUPS, onwards, random_game, stacked, take, zelen
from tests.harness.damage import damaged, seeds

EXAMPLE = """{
  "Price": "E - 0; C - 1; B - 2; T - 3;",
  "Round": 1
  "current_player_index": 1,
  "players": [
  {
      "name": "Player_1",
      "hand": "B - 1; C - 2; E - 0;  T - 0;"
      "is_human": true
    },
    {
      "name": "Player_2",
      "hand": "T - 1; E - 2; C - 0; B - 0",
      "is_human": false
    }
  ]
}"""

MID_ROUND = take(
    stacked("BBB CCC TRR  typhoon EEE TTT BBC  RRR BCC CEE"), "BBB", "CCC", "EEE", "TTT", "BCC"
).state


def seated(state: State) -> tuple[Player, ...]:
    return tuple(Player(f'Игрок "{seat}" 🥦', is_human=seat % 2 == 0) for seat in range(state.players))


def saved(state: State) -> str:
    return write_save(state, seated(state))


def without(text: str, *keys: str) -> str:
    return json.dumps({key: value for key, value in json.loads(text).items() if key not in keys})


def edited(text: str, path: str, value: object) -> str:
    """The file with the value at a path such as "players.0.hand" replaced."""
    document = inner = json.loads(text)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return json.dumps(document)


def paths(value: Any) -> list[str]:
    if not isinstance(value, dict | list):
        return []
    steps = value if isinstance(value, dict) else range(len(value))
    return [
        path for step in steps for path in (str(step), *(f"{step}.{rest}" for rest in paths(value[step])))
    ]


def with_hands(finished: int, *hands: str) -> str:
    players = [{"name": "A", "hand": hand, "is_human": True} for hand in hands]
    prices = "B-0; C-1; E-2; T-3; R-4"
    return json.dumps({"Price": prices, "Round": finished, "current_player_index": 0, "players": players})


def fault(text: str) -> tuple[SaveProblem, str]:
    with pytest.raises(SaveError) as refused:
        read_save(text, seed=0)
    return refused.value.problem, refused.value.field


def assert_plays_to_the_end_with_one_deck(state: State) -> None:
    cards = Counter((*state.seen, *state.deck))
    vegetable_cards = {card: copies for card, copies in cards.items() if card not in list(Special)}
    mixed = [copies for card, copies in vegetable_cards.items() if len(set(card)) == 3]
    kinds = len(state.vegetables)

    assert [cards[special] for special in Special] == [1, 1]
    assert all(copies == (2 if len(set(card)) == 2 else 1) for card, copies in vegetable_cards.items())
    assert len(vegetable_cards) - len(mixed) == kinds * kinds
    assert len(mixed) == 3 if kinds == 5 else len(mixed) <= 3
    *_, end = onwards(state)
    assert [sum(hand) for hand in end.hands] == [18] * state.players
    assert zelen.load(zelen.dump(end)) == end


@pytest.mark.parametrize("setup", SETUPS)
def test_a_game_saved_at_any_step_loads_the_same_but_for_the_deck(setup: Setup) -> None:
    for seed, strength in enumerate(Strength):
        for state in random_game(replace(setup, strength=strength), seed)[:-1]:
            loaded = read_save(saved(state), seed=99)

            assert replace(loaded.state, deck=state.deck) == state
            assert loaded.players == seated(state)
            if state.taken == 1:
                assert_plays_to_the_end_with_one_deck(loaded.state)


def test_a_save_is_valid_json_in_the_descriptions_keys_and_notation() -> None:
    document = json.loads(saved(MID_ROUND))

    assert document["Price"] == "B - 2; C - 2; E - 2; T - 4; R - 0;"
    assert (document["Round"], document["current_player_index"]) == (2, 1)
    assert document["players"][0] == {
        "name": 'Игрок "0" 🥦',
        "hand": "B - 4; C - 2; E - 0; T - 3; R - 0;",
        "is_human": True,
    }


def test_nothing_of_the_deck_is_written() -> None:
    assert saved(replace(MID_ROUND, deck=())) == saved(MID_ROUND)


def test_the_seed_of_the_loading_shuffles_the_deck() -> None:
    text = saved(MID_ROUND)

    assert read_save(text, seed=1) == read_save(text, seed=1) != read_save(text, seed=2)


@pytest.mark.parametrize(
    "text", [EXAMPLE, "\ufeff" + EXAMPLE.replace("\n", "\r\n"), EXAMPLE.replace("C -", "с—")]
)
def test_the_descriptions_example_loads_as_printed_and_plays_to_the_end(text: str) -> None:
    loaded = read_save(text, seed=0)
    view = zelen.view(loaded.state, None)

    assert loaded.players == (Player("Player_1", is_human=True), Player("Player_2", is_human=False))
    assert (view.vegetables, view.prices, view.round, view.to_move) == ("BCET", (2, 1, 0, 3), 2, 1)
    assert loaded.state.hands == ((1, 2, 0, 0), (0, 0, 2, 1))
    assert {"BCC", "EET"} <= set(loaded.state.unrecorded)
    assert_plays_to_the_end_with_one_deck(loaded.state)


def test_a_loaded_game_can_be_saved_again() -> None:
    for state in list(onwards(read_save(EXAMPLE, seed=0).state))[:-1]:
        assert zelen.view(read_save(saved(state), seed=1).state, None) == zelen.view(state, None)


@pytest.mark.parametrize("setup", SETUPS)
def test_where_a_file_does_not_say_which_cards_are_gone_the_deck_is_rebuilt(setup: Setup) -> None:
    for seed, state in enumerate(random_game(setup)[: -1 : setup.players]):
        loaded = read_save(without(saved(state), "table", "history"), seed).state

        assert (loaded.hands, loaded.prices, loaded.to_move) == (state.hands, state.prices, state.to_move)
        assert len(loaded.unrecorded) == state.finished * (setup.players + 1)
        assert_plays_to_the_end_with_one_deck(loaded)


def test_the_rebuilt_deck_fits_the_hands() -> None:
    state = read_save(with_hands(2, "B-5; C-1", "B-3; C-3"), seed=0).state

    assert Counter(state.unrecorded) >= Counter(["BBB", "BBC", "BBC", "BCC"])
    assert_plays_to_the_end_with_one_deck(state)


@pytest.mark.parametrize(
    "text",
    [
        with_hands(1, "B-3", "B-3"),
        with_hands(1, *["B-2; C-1"] * 3),
        with_hands(1, "B-1; C-1; E-1", "B-1; C-1; T-1", "B-1; C-1; R-1", "E-1; T-1; R-1"),
        with_hands(5, "B-15", "C-15"),
        with_hands(5, *["B-6; C-3; E-2; T-2; R-2"] * 6),
    ],
    ids=[
        "a triple twice",
        "a pair thrice",
        "four mixed cards",
        "one vegetable",
        "more broccoli than there is",
    ],
)
def test_hands_that_no_deck_could_give_are_refused(text: str) -> None:
    assert fault(text) == (SaveProblem.IMPOSSIBLE_CARDS, "players")


@pytest.mark.parametrize(
    ("path", "value", "problem", "field"),
    [
        ("Price", "B - 6; C - 0; E - 0; T - 0", "out-of-range", "Price"),
        ("Price", "B - 1; C - 0; E - 0", "bad-value", "Price"),
        ("Price", "B - ²; C - 0; E - 0; T - 0", "bad-value", "Price"),
        ("Price", "B - 1; B - 2; C - 0; E - 0; T - 0", "duplicate", "Price"),
        ("Price", "B - 0; C - 0; E - 0; T - 0; R - 0", "contradiction", "Price"),
        ("Round", 6, "game-over", "Round"),
        ("Round", -1, "out-of-range", "Round"),
        ("Round", 10**40, "out-of-range", "Round"),
        ("Round", True, "bad-value", "Round"),
        ("Round", 1, "wrong-count", "history"),
        ("Round", 3, "wrong-count", "players[0].hand"),
        ("current_player_index", 2, "out-of-range", "current_player_index"),
        ("current_player_index", 0, "contradiction", "current_player_index"),
        ("players", [], "player-count", "players"),
        ("players.1", {"name": "A", "is_human": True}, "missing", "players[1].hand"),
        ("players.1.name", " ", "bad-value", "players[1].name"),
        ("players.1.name", "\ud800", "bad-value", "players[1].name"),
        ("players.1.is_human", "yes", "bad-value", "players[1].is_human"),
        ("players.1.hand", "C - 3; E - 4", "wrong-count", "players[1].hand"),
        ("players.1.hand", "C - 3; R - 3", "contradiction", "players[1].hand"),
        ("robots", "godlike", "bad-value", "robots"),
        ("table.specials", ["sun"], "wrong-count", "table.cards"),
        ("table.specials", ["sun", "sun"], "duplicate", "table.specials"),
        ("table.specials", ["typhoon"], "impossible-cards", "history"),
        ("table.cards.0.card", "B - 3", "impossible-cards", "history"),
        ("table.cards.0.card", "B - 2", "wrong-count", "table.cards[0].card"),
        ("table.cards.0.taken_by", 1, "wrong-count", "table.cards"),
        ("table.cards.0.taken_by", -1, "out-of-range", "table.cards[0].taken_by"),
        ("history.0.cards.0.taken_by", 1, "wrong-count", "history[0].cards"),
        ("history.0.Price", "B - 1; C - 0; E - 2; T - 3; R - 4", "contradiction", "history[0].Price"),
    ],
)
def test_an_impossible_file_is_refused_with_the_field_at_fault(
    path: str, value: object, problem: str, field: str
) -> None:
    assert fault(edited(saved(MID_ROUND), path, value)) == (SaveProblem(problem), field)


def test_the_small_market_has_no_carrot_and_no_fourth_player() -> None:
    assert fault(EXAMPLE.replace("T - 1", "R - 1")) == (SaveProblem.IMPOSSIBLE_CARDS, "players[1].hand")
    assert fault(with_hands(0, "", "", "", "").replace("; R-4", "")) == (SaveProblem.PLAYER_COUNT, "players")


def test_a_game_cannot_open_on_two_equal_prices() -> None:
    assert fault(with_hands(0, "", "").replace("R-4", "R-3")) == (SaveProblem.CONTRADICTION, "Price")


def test_a_finished_game_is_refused() -> None:
    assert fault(saved(random_game(Setup(2))[-1])) == (SaveProblem.GAME_OVER, "Round")


@pytest.mark.parametrize("text", [EXAMPLE, saved(MID_ROUND)], ids=["loose", "strict"])
def test_a_key_may_not_come_twice(text: str) -> None:
    assert fault(text.replace('"Round"', '"Round": 0, "Round"')) == (SaveProblem.DUPLICATE, "Round")


def test_a_file_may_take_64_kb() -> None:
    padded = with_hands(0, "", "").ljust(MAX_SAVE_BYTES)

    assert read_save(padded, seed=0).state.finished == 0
    assert fault(padded[:-1] + "я") == (SaveProblem.TOO_BIG, "")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "привет",
        "null",
        "[]",
        "\ud800",
        "{ /*",
        "{a: '''",
        "{a: 1e999\nb: 1}",
        "[" * 60_000,
        "{a:\n" * 15_000,
        '{"Round": ' + "9" * 60_000 + "}",
        "{" + "a:'''x'''" * 7_000 + "}",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_text_that_is_no_save_file_is_unreadable(text: str) -> None:
    assert fault(text) == (SaveProblem.UNREADABLE, "")


@pytest.mark.usefixtures("memory_cap")
def test_any_damage_gives_a_game_or_a_save_error() -> None:
    luck, whole = Random(0), saved(MID_ROUND)
    values: list[object] = [
        None,
        True,
        -1,
        0,
        1,
        1.5,
        10**30,
        "",
        "E - 3",
        "B - 1; C - 1; E - 1; T - 1",
        "\ud800",
        [],
        [[]],
        {},
    ]
    texts = [edited(whole, path, value) for path in paths(json.loads(whole)) for value in values]
    for _ in seeds(1_500):
        text = luck.choice([EXAMPLE, EXAMPLE, whole])
        at = luck.randrange(len(text))
        texts.append(
            text[:at] + luck.choice("0123BCR{}[]\"':,/*#\\\n") + text[at + luck.choice([0, 1, 9, 9_999]) :]
        )
    texts += [
        damaged(luck.choice([EXAMPLE, whole]).encode(), luck).decode(errors="replace") for _ in seeds(300)
    ]

    for text in texts:
        try:
            state = read_save(text, seed=0).state
        except SaveError:
            continue
        assert_plays_to_the_end_with_one_deck(state)


def test_a_save_error_can_leave_a_child_process() -> None:
    error = pickle.loads(pickle.dumps(SaveError(SaveProblem.MISSING, "Round")))

    assert (error.problem, error.field, str(error)) == (SaveProblem.MISSING, "Round", "Round: missing")
