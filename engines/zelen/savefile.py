"""Save files: the description's keys and notation, and what else it takes to resume in mid-round."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from engines.chance import chance
from engines.zelen.notation import write_card, write_numbers
from engines.zelen.restore import restore
from engines.zelen.save_form import read_form
from engines.zelen.state import Round, State


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    is_human: bool


@dataclass(frozen=True, slots=True)
class Saved:
    state: State
    players: tuple[Player, ...]


def write_save(state: State, players: Sequence[Player]) -> str:
    """The game as JSON, with one of `players` for each seat. It shows the hands, and nothing of the deck."""
    document = {
        "Price": write_numbers(state.prices),
        "Round": state.finished,
        "current_player_index": state.to_move,
        "players": [
            {"name": player.name, "hand": write_numbers(hand), "is_human": player.is_human}
            for player, hand in zip(players, state.hands, strict=True)
        ],
        "robots": state.strength,
        "table": _table(state),
        "history": [{"Price": write_numbers(past.before), **_table(past)} for past in state.history],
    }
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_save(text: str, seed: int) -> Saved:
    """The saved game, with the rest of its deck shuffled by `seed`. Raises `SaveError` and nothing else."""
    form = read_form(text)
    players = tuple(Player(player.name, player.is_human) for player in form.players)
    return Saved(restore(form, chance(seed, "restore")), players)


def _table(round: State | Round) -> dict[str, object]:
    cards = [{"card": write_card(place.card), "taken_by": place.taker} for place in round.row]
    return {"cards": cards, "specials": round.specials}
