"""Stats and leaders against the games that the ledger shows to have ended."""

from collections import defaultdict

from tests.chaos.ledger import stored_json
from tests.chaos.replay import ENGINES


def wrong_records(hashes, finished):
    """`finished` has each chat's ended tables. A tally is the games, the wins and the best score."""
    expected, stored = _expected(finished), dict(_stored(hashes))
    for key in sorted(expected.keys() | stored.keys()):
        if expected.get(key) != stored.get(key):
            chat, game, user = key
            yield f"chat {chat}: {user} has {stored.get(key)} in {game}, and played {expected.get(key)}"


def _expected(finished):
    """A person's stats are kept in their private chat."""
    tallies = defaultdict(lambda: (0, 0, 0))
    for chat, tables in finished.items():
        for table in tables:
            engine = ENGINES[table["game"]]
            outcome = engine.outcome(engine.load(table["state"]))
            for seat, user in enumerate(each.get("user") for each in table["seats"]):
                for owner in {user, chat} if user else ():
                    games, wins, best = tallies[key := (owner, table["game"], user)]
                    tallies[key] = (
                        games + 1,
                        wins + (seat in outcome.winners),
                        max(best, outcome.scores[seat]),
                    )
    return tallies


def _stored(hashes):
    for (chat, name), fields in hashes.items():
        if name == "about" and "record" in fields:
            for game, tally in stored_json(fields["record"]).get("games", {}).items():
                yield (chat, game, chat), _tally(tally)
        elif name == "leaders":
            for field, leader in fields.items():
                game, _, user = field.rpartition(":")
                games, wins, _, best, *_ = stored_json(leader).get("all_time", [0] * 4)
                yield (chat, game, int(user)), (games, wins, best)


def _tally(stored):
    return tuple(stored.get(name, 0) for name in ("games", "wins", "best"))
