"""Replaying a chat: each stored table must be the one before it plus one act, by the pure engine."""

from collections import Counter
from dataclasses import dataclass, field

from bot.sandbox.chats import Press
from engines import Move, Played
from engines.quiz import Quiz
from engines.senior import Senior
from engines.wonder import Wonder
from engines.zelen import Zelen
from tests.chaos.ledger import stored_json
from tests.chaos.toasts import said_no, said_yes
from tests.harness.wording import says

ENGINES = {"quiz": Quiz(), "senior": Senior(), "wonder": Wonder(), "zelen": Zelen()}


@dataclass
class Replay:
    """`finished` has the last table of every game that ended, by its id.

    `timeouts` has the step, the time of its asking and the time of its end, for each clock that ran out.
    """

    moves: int = 0
    timeouts: list = field(default_factory=list)
    seats_at_the_result: dict = field(default_factory=dict)
    finished: dict = field(default_factory=dict)
    lost: list = field(default_factory=list)
    twice: list = field(default_factory=list)

    @property
    def as_counted(self):
        """The games that were played out, with who was there when each was decided."""
        ended = [table for table in self.finished.values() if table.get("state")]
        return [table | {"seats": self.seats_at_the_result.get(table["id"], [])} for table in ended]


def replay(party, writes, stored, excused, *, settled):
    """Until the bot has `settled`, a message may be on its way. A failover lost the `excused` updates."""
    acts = {act.update.id: act for act in party.acts if act.update}
    found, counted, table = Replay(), Counter(), None
    asked_at, language = {}, party.language
    for update, after, at, _ in writes:
        if after is None:
            continue
        asked_at.setdefault((after["id"], after.get("ask")), at)
        if after.get("counted"):
            found.seats_at_the_result.setdefault(after["id"], after.get("seats", []))
        before, table, act = table, after, acts.get(update)
        # An option that is already chosen can be chosen again, and then nothing changes. Nor does a page.
        chose = isinstance(act, Press) and (":option:" in act.data or ":adjust:" in act.data)
        if _substance(before) == _substance(after) and not (chose and _stage(before) == "lobby"):
            continue
        counted[update] += 1
        found.moves += _stage(before) == "playing"
        if _stage(after) == "over":
            found.finished[after["id"]] = after
        if not act and _waits_for_a_person(before):
            step = before["id"], _turn(before).step
            found.timeouts.append((step, asked_at[before["id"], before.get("ask")], at))
        if act and counted[update] > 1:
            found.twice.append(f"{_told(act)} was applied again")
        elif not _follows(before, after, act):
            found.lost.append(f"{_told(act)} was stored over a table that it does not follow from")
        elif _is_for_another_step(before, act):
            found.twice.append(f"{_told(act)} was applied to a later step")
    if table != (stored_json(stored) if stored else None):
        found.lost.append("the table in Redis is not the last one written")
    heard = {write.update for write in writes}
    for update, act in acts.items():
        # A quiz's answers are checked apart, and the end of a pause changes nothing of the game.
        if update in excused or (isinstance(act, Press) and (act.data[0] == "e" or ":go-on" in act.data)):
            continue
        # Nor does the list of games, if it only leads back to the one in play.
        if isinstance(act, Press) and act.data[0] == "g" and says(act.text, "going-on", lang=language):
            continue
        if not isinstance(act, Press):
            if settled and update not in heard:
                found.lost.append(f"{_told(act)} left no trace")
        elif said_yes(act, language) and not counted[update]:
            found.lost.append(f"{_told(act)} is not in the store")
        elif said_no(act, language) and counted[update]:
            found.twice.append(f"{_told(act)} was refused, and yet applied")
    return found


def _told(act):
    if isinstance(act, Press):
        return f"press {act.update.id} ({act.data}, «{act.text}»)"
    return f"message {act.update.id} ({act.text})" if act else "a robot's turn, or a clock's"


def _stage(table):
    return table.get("stage", "lobby") if table else "over"


def _users(table):
    return [seat.get("user", 0) for seat in table.get("seats", [])]


def _people(table):
    return [user for user in _users(table) if user]


def _turn(table):
    engine = ENGINES[table["game"]]
    return engine.turn(engine.load(table["state"]))


def _present(table):
    return [at for at, seat in enumerate(table["seats"]) if seat.get("user") and not seat.get("away")]


def _waits_for_a_person(table):
    return _stage(table) == "playing" and table["game"] != "quiz" and _turn(table).seat in _present(table)


def _substance(table):
    """A write may leave all this alone, and only have the board drawn again."""
    return table and (table["id"], _stage(table), _users(table), table.get("options"), table.get("state"))


def _follows(before, after, act):
    data = act.data.split(":") if isinstance(act, Press) else None
    if data and data[0] == "g":
        return _stage(before) == "over" and data[1] == after["game"]
    if data and (before is None or data[1] != before["id"]):
        return False
    if _stage(before) == "over":
        asked_for = (
            data[2] == "again" if data else act and act.text.startswith(("/" + after["game"], "/start"))
        )
        return asked_for and (before is None or before["id"] != after["id"])
    if before["id"] != after["id"]:
        return False
    if _stage(before) == "lobby":
        return data and data[0] == "l" and _lobby_follows(before, after, act.user.id, *data[2:])
    engine = ENGINES[before["game"]]
    state = engine.load(before["state"])
    if before["game"] == "quiz":
        step = engine.step(state)
        asked_for = data[2:] == ["next", str(step.number)] if data else not (act or step.hosted)
        return asked_for and _is_the_next_step(engine, state, engine.load(after["state"]))
    if act:
        state = _after_a_move(engine, state, _users(before), act)
    elif _waits_for_a_person(before):
        state = engine.apply(state, engine.turn(state).seat, engine.timeout_move(state)).state
    else:
        state = _after_a_robot(engine, state)
    if state is not None and before["game"] == "wonder":
        state = engine.reseated(state, _present(after)).state
    return state is not None and engine.dump(state) == after.get("state") and _users(before) == _users(after)


def _is_the_next_step(engine, before, after):
    """Of a live quiz. Its answers are checked apart."""
    closed = engine.close(before, ()).state

    def place(state):
        return state.setup.questions, len(state.answers), state.asking, state.cards, state.over

    return after.answers[: len(before.answers)] == before.answers and place(after) == place(closed)


def _lobby_follows(before, after, user, do, value):
    options = before.get("options", {}) | (dict([value.split("=")]) if do == "option" else {})
    options |= {"start": value} if do == "start" and value else {}
    if after.get("options", {}) != options or (_stage(after) == "playing") != (do == "start"):
        return False
    if do in ("sit", "start"):
        return _people(after) == _people(before) + [user] * (do == "sit")
    return _users(after) == _users(before) + [0] * (do == "robot")


def _after_a_move(engine, state, users, act):
    if isinstance(act, Press):
        user, move = act.user, act.data.startswith("m:") and Move(*act.data.split(":")[3:])
    else:
        user, move = act.sender, Move("word", act.text.removeprefix("/word "))
    played = move and user.id in users and engine.apply(state, users.index(user.id), move)
    return played.state if isinstance(played, Played) else None


def _after_a_robot(engine, state):
    turn = engine.turn(state)
    while engine.turn(state) == turn:
        state = engine.apply(state, turn.seat, engine.robot_move(engine.view(state, turn.seat))).state
    return state


def _is_for_another_step(before, act):
    if not (isinstance(act, Press) and act.data.startswith("m:")):
        return False
    return _turn(before).step != int(act.data.split(":")[2])
