"""Opening a table."""

from dataclasses import replace

from bot.actions import course
from bot.actions.desk import Act, Answer
from bot.actions.library import offers
from bot.actions.profiles import end_dialogue, seat_for
from bot.games import GAMES
from bot.games.boards import game_at
from bot.screens import menu
from bot.screens.board import Toast
from bot.screens.buttons import GameButton
from bot.tables.lobby import closes_at
from bot.tables.table import Refused, Seat, Table


def new_table(act: Act, game: str) -> Table:
    topic = act.snapshot.settings.topic
    if topic is not None and topic != act.place.topic:
        raise Refused("other-topic")
    if act.place.private:
        end_dialogue(act)
    return Table(id=act.desk.new_id(), game=game, opener=act.who.id, touched=act.now)


def put_lobby(act: Act, table: Table) -> None:
    act.put(table)
    act.change.schedule("clock", act.place.topic, table.starts_at or closes_at(table))


async def open_table(act: Act, wanted: GameButton) -> Answer:
    if wanted.game not in GAMES:
        raise Refused("stale-button")
    game, current = GAMES[wanted.game], act.live_table
    if game.solo and not act.place.private:
        act.reply(menu.solo_link(act.words, game.name, act.desk.bot, act.place.chat))
        return Toast(act.words("solo-in-private", title=act.words(f"{game.name}-title")))
    if wanted.home and await act.role(await act.store.chats.resolve(wanted.home)) == "stranger":
        raise Refused("solo-not-a-member")
    if current and act.place.private and not _is(current, wanted):
        if current.stage == "playing" and current.id != wanted.ending:
            offer = wanted.model_copy(update={"ending": current.id})
            act.reply(menu.offer_to_switch(act.words, current.game, offer))
            return None
        course.end_early(act, current, "ended-stopped")
    elif current:
        # An old menu's button must not let a bystander move the board about.
        if act.place.private or not act.visit.pressed:
            act.put(replace(current, reposts=current.reposts + 1))
        return Toast(act.words("game-in-progress"))
    table = replace(new_table(act, game.name), home=wanted.home)
    await _offer_packs_and_open(act, replace(table, seats=(await seat_for(act),) if act.who.id else ()))
    return Toast(act.words("lobby-started" if game.solo else "lobby-opened"))


def _is(table: Table, wanted: GameButton) -> bool:
    """A plain command resumes its game whatever group's quiz that is; a link asks for its own."""
    return table.game == wanted.game and wanted.home in (0, table.home)


async def _offer_packs_and_open(act: Act, table: Table) -> None:
    game = game_at(table)
    if needs := game.needs(table):
        table = replace(table, offers=await offers(act, table, len(needs)), picking=game.solo)
        if table.pack not in dict(table.offers):
            table = replace(table, pack="")
    if game.solo and len(table.offers) < 2:
        await course.begin(act, table)
    else:
        put_lobby(act, table)


async def rematch(act: Act, name: str) -> Answer:
    last = act.table
    if last is None or last.id != name or last.live:
        raise Refused("game-in-progress" if last and last.live else "stale-button")
    robots = tuple(Seat() for seat in last.seats if not seat.user)
    others = tuple(Seat(seat.user, seat.name) for seat in last.seats if seat.user not in (0, act.who.id))
    table = replace(
        new_table(act, last.game),
        seats=(await seat_for(act), *robots)[: game_at(last).lobby.seats[-1]],
        options=last.options,
        home=last.home,
        pack=last.pack,
        invited=others,
    )
    if not act.place.private:
        await _offer_packs_and_open(act, table)
        return act.words("lobby-opened")
    if last.home and await act.role(await act.store.chats.resolve(last.home)) == "stranger":
        raise Refused("solo-not-a-member")
    await course.begin(act, table)
    return act.words("lobby-started")
