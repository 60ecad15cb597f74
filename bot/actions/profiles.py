"""Introducing oneself."""

from dataclasses import replace

from bot.actions.desk import Act, Answer
from bot.screens.board import Board, Button, rows
from bot.screens.buttons import CancelButton
from bot.screens.html import join
from bot.tables.chat import Place
from bot.tables.dialogue import Dialogue
from bot.tables.people import Profile, introduction
from bot.tables.table import Refused, Seat

DIALOGUE = "dialogue"


async def seat_for(act: Act) -> Seat:
    profile = (await act.store.chats.about(act.who.id, "profile", Profile())).value
    return Seat(act.who.id, profile.name or act.who.name, profile.city)


def ask(act: Act, dialogue: Dialogue, question: str) -> None:
    """The dialogue is stored by the commit that stores the update's receipt, so no answer counts twice."""
    act.change.put_note(DIALOGUE, dialogue)
    act.reply(Board(question, rows([Button(act.words.label("button-cancel"), CancelButton().pack())])))


def end_dialogue(act: Act) -> None:
    act.change.put_note(DIALOGUE, None)


async def ask_for_introduction(act: Act, place: Place) -> Answer:
    if not act.place.private:
        return act.words("me-usage")
    ask(act, Dialogue("introducing", place), act.words("me-ask"))
    return None


async def introduce(act: Act, text: str, lobby: Place | None = None) -> Answer:
    """Remember a name and a city, and put them on the person's seat here, or in the lobby they came from."""
    if not act.who.id:
        raise Refused("me-anonymous")
    name, city = introduction(text)
    if not name:
        raise Refused("me-no-name")

    async def remember(own: Act) -> None:
        profile = await own.store.chats.about(own.who.id, "profile", Profile())
        profile.replace(own.change, replace(profile.value, name=name, city=city))

    await act.elsewhere(Place(act.who.id), remember)
    if lobby and lobby != act.place:
        await act.elsewhere(lobby, _rename, name, city)
    else:
        await _rename(act, name, city)
    if act.place.private:
        end_dialogue(act)
    return act.words("me-saved", who=join(", ", [name, city]))


async def _rename(act: Act, name: str, city: str) -> None:
    table = act.live_table
    seat = table.seat_of(act.who.id) if table else None
    if table and seat is not None:
        act.put(table.with_seat(seat, replace(table.seats[seat], name=name, city=city)))
