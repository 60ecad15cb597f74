"""Which packs a chat plays, and drawing a game's questions from them."""

from dataclasses import dataclass
from random import Random

from bot.actions.desk import Act
from bot.questions.builtin import builtin_listings
from bot.questions.drawing import Source, TooFew, draw
from bot.questions.pack import Question
from bot.questions.shelf import Listing, Shelf
from bot.store.keys import EVERYONE
from bot.tables.table import Drawn, Offer, Refused, Table


@dataclass(frozen=True)
class Library:
    """The packs that are on: a chat's own, then the bot's, then the built-in ones."""

    own: list[Listing]
    common: list[Listing]
    built_in: list[Listing]
    retired: frozenset[str]

    @property
    def packs(self) -> list[Listing]:
        return [*self.own, *self.common, *self.built_in]

    def rank(self, pack: Listing) -> int:
        return 0 if pack in self.own else 1 if pack in self.common else 2


async def library(act: Act, table: Table, needed: int) -> Library:
    chats = act.store.chats
    home = await chats.resolve(table.home) if table.home else act.place.chat
    own = (await chats.about(home, "shelf", Shelf())).value
    common = (await chats.about(EVERYONE, "shelf", Shelf())).value
    off = {*own.off, *common.off}
    own_packs, common_packs, built_in = (
        [pack for pack in packs if pack.game == table.game and pack.id not in off]
        for packs in (own.packs, common.packs, builtin_listings(act.words.language))
    )
    # Whoever comes by a group's link comes for that group's quiz.
    if table.home and sum(pack.size for pack in own_packs) >= needed:
        common_packs = built_in = []
    return Library(own_packs, common_packs, built_in, frozenset((*own.retired, *common.retired)))


async def offers(act: Act, table: Table, needed: int) -> tuple[Offer, ...]:
    return tuple(Offer(pack.id, pack.title) for pack in (await library(act, table, needed)).packs)


async def draw_questions(
    act: Act, table: Table, needs: tuple[str, ...]
) -> tuple[list[Question], dict[str, Drawn]]:
    """Reads the packs' indexes and the questions drawn, never a whole pack."""
    shelves = await library(act, table, len(needs))
    packs = {pack.id: pack for pack in shelves.packs if table.pack in ("", pack.id)}
    if table.pack and not packs:
        raise Refused("lobby-pack-gone")
    store = act.store
    sources = [
        Source(name, shelves.rank(pack), await store.packs.index(pack)) for name, pack in packs.items()
    ]
    met = await store.chats.met(act.place.chat, table.game)
    try:
        picks = draw(needs, sources, met, shelves.retired, Random(act.desk.chance.getrandbits(64)))
    except TooFew as shortage:
        raise Refused("too-few-questions", needed=shortage.needed, available=shortage.available) from None
    found: dict[str, Question] = {}
    for name, pack in packs.items():
        ids = [pick.question for pick in picks if pick.pack == name]
        found.update(zip(ids, await store.packs.questions(pack, ids), strict=True))
    return [found[pick.question] for pick in picks], {
        pick.question: Drawn(pick.pack, pick.lap) for pick in picks
    }
