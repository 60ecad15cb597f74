from types import SimpleNamespace

from tests.chaos.ledger import Write, stored_json
from tests.chaos.replay import replay
from tests.harness.room import button


async def test_a_late_press_in_the_lobby_may_have_the_board_drawn_again_and_no_more(world):
    group = world.group(people := world.people(2))
    await group.open("/zelen", people)
    lobby, adjust = group.board, button(group.board, "button-adjust").data
    await group.press(people[0], "button-start")
    playing = stored_json((await world.store.chats.load(group.place)).table)
    late = world.telegram.press(people[0], lobby, adjust)
    await world.settle()

    def complaints(after):
        writes = [Write(table=playing), Write(late.update_id, after)]
        found = replay(SimpleNamespace(acts=[late], language="ru"), writes, None, (), settled=True)
        return [each for each in found.lost + found.twice if adjust in each]

    assert not complaints(playing | {"refreshes": 1})
    assert complaints(playing | {"seats": playing["seats"][::-1]})
