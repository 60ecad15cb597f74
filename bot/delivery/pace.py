"""How fast a chat may be written to."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from bot.ids import ChatId, TopicId
from bot.runtime.rate import Rate
from bot.telegram.shared_ids import SharedIds, shares_ids

# 4 + 60 // 3.7 = 20 in any minute, and the 21st comes 2.9 s after it: room for a slow call.
GROUP = Rate(3.7, 4)
PRIVATE = Rate(1.0, 3)
REPLIES = Rate(4 * GROUP.interval, 1)
# A stray is looked for above so many of people's messages. Each look is a call.
TALKED_OVER_BY = 3
MOST_SUSPECTS = 8
TEXTS_APART_KEPT = 8


class TextApart(NamedTuple):
    """A question whose text is not its photo's caption. The photo is the message `above`, if it is allowed.

    Until the text is sent as its own `message`, that is the one which it was to replace.
    """

    photo: str
    topic: TopicId
    message: int
    above: int = 0
    is_sent: bool = False

    @property
    def is_forbidden(self) -> bool:
        return not self.above


@dataclass(frozen=True, slots=True, kw_only=True)
class Pace:
    """One budget for all that a chat is sent. Whoever holds the chat's delivery lease owns it."""

    paid: float = 0
    replies_paid: float = 0
    last_reply: str = ""
    replied_at: float = 0
    held_until: float = 0
    playing_until: float = 0
    no_photos_until: float = 0
    texts_apart: tuple[TextApart, ...] = ()
    failures: int = 0
    # The id of the last message known to be sent, or a later one, and how many may be above it unawares.
    last_sent: int = 0
    doubts: int = 0
    # The chat's places in the lines that all chats share.
    tickets: dict[str, int] = field(default_factory=dict)

    def with_text_apart(self, new: TextApart, instead_of: TextApart | None = None) -> "Pace":
        others = (each for each in self.texts_apart if each != instead_of)
        return replace(self, texts_apart=(*others, new)[-TEXTS_APART_KEPT:])

    def text_under(self, message: int) -> int:
        """Where the text went, if that message has become a bare photo. Or else the message itself."""
        moved = (each.message for each in self.texts_apart if each.is_sent and each.above == message != 0)
        return next(moved, message)

    def free_at(self, rate: Rate | None) -> float:
        return max(self.held_until, rate.free_at(self.paid) if rate else 0)

    def reply_free_at(self, *, board_waits: bool) -> float:
        """Replies always get their share. While no board waits they get more, but leave it a message."""
        free_at = REPLIES.free_at(self.replies_paid)
        spare_at = GROUP.free_at(self.paid + GROUP.interval)
        return free_at if board_waits else min(free_at, spare_at, self.playing_until)

    def spent(self, rate: Rate | None, now: float) -> "Pace":
        return replace(self, paid=rate.spent(self.paid, now)) if rate else self

    def replied(self, digest: str, now: float) -> "Pace":
        return replace(self, replies_paid=REPLIES.spent(0, now), last_reply=digest, replied_at=now)

    def doubted(self, above: int = 0) -> "Pace":
        """A message may have been sent, with an id `above` that one. An earlier doubt keeps its bound."""
        last_sent = max(self.last_sent, above) if self.last_sent and not self.doubts else self.last_sent
        return replace(self, last_sent=last_sent, doubts=self.doubts + 1)

    def suspects(self, chat: ChatId, sent: int, seen: SharedIds) -> list[int]:
        """The ids that those messages may have, now that another has got this one. The nearest is first.

        Ids grow, and only delivery sends anything but files. So a message of the bot's among them is a stray.
        """
        if not (self.doubts and self.last_sent):
            return []
        between = range(sent - 1, self.last_sent, -1)
        if not shares_ids(chat):
            return list(between[: min(self.doubts + TALKED_OVER_BY, MOST_SUSPECTS)])
        possible = (message for message in between if not seen.is_elsewhere(chat, message))
        nearest = list(islice(possible, MOST_SUSPECTS))
        # Too many ids that went by unseen are other replicas' work, and the stray lies beyond them.
        # Those from before this process began are different: a crash leaves its stray among the last.
        return [] if next(possible, 0) > seen.watched_from else nearest

    def failed(self, now: float) -> "Pace":
        """Wait twice as long after each failure in a row, up to 16 s."""
        return replace(self, failures=self.failures + 1, held_until=now + 2 ** min(self.failures - 2, 4))
