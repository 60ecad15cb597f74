"""The packs that a chat, or the whole bot, has added or switched off."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Listing:
    """A pack without its questions. `id` outlives a replacement; `content` names the questions.

    `counts` has the number of questions on each level, under "" for words.
    """

    id: str
    game: str
    title: str
    language: str
    counts: dict[str, int]
    content: str = ""

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    @property
    def built_in(self) -> bool:
        return not self.content


@dataclass(frozen=True, slots=True)
class Shelf:
    """`off` may name built-in packs and the bot's too. `retired` names questions."""

    packs: tuple[Listing, ...] = ()
    off: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()

    def titled(self, game: str, title: str) -> Listing | None:
        same = (pack for pack in self.packs if (pack.game, pack.title.casefold()) == (game, title.casefold()))
        return next(same, None)

    def switched(self, pack: str, *, on: bool) -> "Shelf":
        others = tuple(each for each in self.off if each != pack)
        return replace(self, off=others if on else (*others, pack))

    def without(self, pack: str) -> "Shelf":
        rest = tuple(each for each in self.packs if each.id != pack)
        return replace(self.switched(pack, on=True), packs=rest)

    def with_pack(self, pack: Listing) -> "Shelf":
        shelf = self.without(pack.id)
        return replace(shelf, packs=(*shelf.packs, pack))
