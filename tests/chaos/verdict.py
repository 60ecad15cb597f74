"""The checks on a run's evidence, and its figures."""

from dataclasses import dataclass

from bot.sandbox.chats import Press
from bot.sandbox.faults import Slow
from tests.chaos.boards import strays, wrong_boards
from tests.chaos.party import last_board
from tests.chaos.records import wrong_records
from tests.chaos.replay import replay
from tests.chaos.toasts import said_yes

UNENDED = "games that did not end"
LOST = "moves lost"
TWICE = "moves counted twice"
BOARDS = "boards unlike the store"
RECORDS = "records miscounted"
ERRORS = "errors in the bot's log"


@dataclass
class Verdict:
    """`checks` has what each check found amiss."""

    figures: dict
    checks: dict

    @property
    def failed(self):
        return {name: found for name, found in self.checks.items() if found}


def judge(evidence):
    checks = {UNENDED: [], LOST: [], TWICE: [], BOARDS: [], RECORDS: [], ERRORS: evidence.complaints}
    replays = {}
    for party in evidence.parties:
        chat = party.chat
        stored = evidence.hashes[chat.id, "table:0"].get("table")
        found = replays[chat.id] = replay(party, evidence.ledger[chat.id], stored, settled=evidence.settled)
        ended = party.done and '"stage":"over"' in (stored or "")
        for name, lines in (
            (UNENDED, [] if ended else [f"{party.game} stands at {last_board(chat)}"]),
            (LOST, found.lost),
            (TWICE, found.twice),
            (BOARDS, wrong_boards(evidence.telegram, chat, stored, found.finished)),
        ):
            checks[name] += [f"chat {chat.id}: {line}" for line in lines]
    finished = {chat: found.finished.values() for chat, found in replays.items()}
    checks[RECORDS] += wrong_records(evidence.hashes, finished)
    if not evidence.settled:
        checks[UNENDED].insert(0, f"the run was cut short after {evidence.plan.patience:.0f} s")
    return Verdict(_figures(evidence, replays.values()), checks)


def _figures(evidence, replays):
    presses = [act for party in evidence.parties for act in party.acts if isinstance(act, Press)]
    calls, havoc = evidence.telegram.calls, evidence.havoc
    return {
        "seconds": round(evidence.seconds),
        "chats": len(evidence.parties),
        "games finished": sum(len(each.finished) for each in replays),
        "moves replayed": sum(each.moves for each in replays),
        "presses": len(presses),
        "  told yes": sum(map(said_yes, presses)),
        "  told nothing": sum(not press.text for press in presses),
        "kills of the bot": len(havoc.in_play),
        "  fewest games in play": min(havoc.in_play, default=0),
        "kills of Redis": havoc.redis_kills,
        "calls to Telegram": len(calls),
        "  failed on purpose": sum(bool(call.fault) and not isinstance(call.fault, Slow) for call in calls),
        "  sent, but not answered": sum(map(_was_sent_unawares, calls)),
        "stray boards": sum(strays(party.chat) for party in evidence.parties),
    }


def _was_sent_unawares(call):
    return call.method.startswith("send") and call.took_effect and call.status != 200
