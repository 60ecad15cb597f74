"""The packs that a person, a group or the whole bot has added or switched off."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple

from bot.ids import ChatId, UserId
from bot.questions.pack import WORD_PACK
from bot.runtime.units import MEGABYTE


class Quota(NamedTuple):
    packs: int
    questions: int
    megabytes: int


GROUP_QUOTA = Quota(packs=200, questions=20_000, megabytes=40)
# A teacher may keep the year's packs of ten classes here.
OWN_QUOTA = Quota(packs=1000, questions=20_000, megabytes=100)
BOT_QUOTA = Quota(packs=50, questions=1_000_000, megabytes=500)
# Its export must stay under the 20 MB that Telegram lets a bot download.
PACK_MEGABYTES = 18
MOST_AUTHORS = 50


def quota_of(owner: ChatId) -> Quota:
    return OWN_QUOTA if owner > 0 else GROUP_QUOTA if owner else BOT_QUOTA


@dataclass(frozen=True, slots=True)
class PackInfo:
    """A pack without its questions. `id` outlives a replacement; `content` names the questions.

    `counts` has the number of questions in each section. It, `bytes` and `drafts` are as they were after that
    many `edits`.
    """

    id: str
    game: str
    title: str
    language: str
    counts: dict[str, int]
    content: str = ""
    bytes: int = 0
    edits: int = 0
    drafts: int = 0

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def has_words(self) -> bool:
        return self.game == WORD_PACK

    @property
    def built_in(self) -> bool:
        return not self.content


@dataclass(frozen=True, slots=True)
class PackList:
    """`off` may name built-in packs and the bot's too. `retired` has question ids, by pack.

    Its `authors` have added or edited questions here, so what they withhold elsewhere is withheld here too.
    `links` has the token of each pack that anyone may open by one.
    """

    title: str = ""
    packs: tuple[PackInfo, ...] = ()
    off: tuple[str, ...] = ()
    retired: dict[str, tuple[str, ...]] = field(default_factory=dict)
    authors: tuple[UserId, ...] = ()
    links: dict[str, str] = field(default_factory=dict)

    version: ClassVar[int] = 2

    def titled(self, game: str, title: str) -> PackInfo | None:
        same = (pack for pack in self.packs if (pack.game, pack.title.casefold()) == (game, title.casefold()))
        return next(same, None)

    def holding(self, content: str) -> PackInfo | None:
        return next((pack for pack in self.packs if pack.content == content), None)

    def written_by(self, user: UserId) -> "PackList":
        others = (each for each in self.authors if each != user)
        return replace(self, authors=(*others, user)[-MOST_AUTHORS:])

    def switched(self, pack: str, *, on: bool) -> "PackList":
        others = tuple(each for each in self.off if each != pack)
        return replace(self, off=others if on else (*others, pack))

    def retiring(self, pack: str, question: str) -> "PackList":
        questions = tuple(dict.fromkeys((*self.retired.get(pack, ()), question)))
        return replace(self, retired={**self.retired, pack: questions})

    def restored(self, pack: str) -> "PackList":
        return replace(self, retired={its: names for its, names in self.retired.items() if its != pack})

    def retiring_only(self, pack: str, among: Container[str]) -> "PackList":
        """Of a pack's retired questions, only those stay retired."""
        questions = tuple(name for name in self.retired.get(pack, ()) if name in among)
        return replace(self, retired={**self.retired, pack: questions}) if questions else self.restored(pack)

    def unretiring(self, pack: str, question: str) -> "PackList":
        return self.retiring_only(pack, set(self.retired.get(pack, ())) - {question})

    def linked(self, pack: str, token: str) -> "PackList":
        """A pack that has a link keeps it, and one that is gone gets none."""
        is_here = any(each.id == pack for each in self.packs)
        return replace(self, links={pack: token, **self.links}) if is_here else self

    def unlinked(self, pack: str) -> "PackList":
        return replace(self, links={its: token for its, token in self.links.items() if its != pack})

    def updated(self, pack: PackInfo) -> "PackList":
        return replace(self, packs=tuple(pack if each.id == pack.id else each for each in self.packs))

    def without(self, pack: str) -> "PackList":
        rest = tuple(each for each in self.packs if each.id != pack)
        return replace(self.switched(pack, on=True).restored(pack).unlinked(pack), packs=rest)

    def with_pack(self, pack: PackInfo) -> "PackList":
        """A replacement stays off if the pack was, and keeps its link and its retired questions."""
        return replace(self, packs=(*self.without(pack.id).packs, pack))

    def merged(self, newer: "PackList") -> "PackList":
        """Every pack is kept, even past the quota or under the same title."""
        off = tuple(dict.fromkeys(self.off + newer.off))
        authors = tuple(dict.fromkeys(self.authors + newer.authors))
        return PackList(
            newer.title or self.title,
            self.packs + newer.packs,
            off,
            self.retired | newer.retired,
            authors,
            self.links | newer.links,
        )

    def within(self, quota: Quota) -> bool:
        return (
            len(self.packs) <= quota.packs
            and sum(pack.size + pack.drafts for pack in self.packs) <= quota.questions
            and sum(pack.bytes for pack in self.packs) <= quota.megabytes * MEGABYTE
        )
