import gc
import tracemalloc

from bot.ids import Place
from bot.runtime.units import MEGABYTE
from bot.store.chats import Snapshot
from bot.store.codec import encode
from bot.table.model import Table
from bot.table.store import table_in
from engines.questions import Choice
from engines.quiz import Setup, State
from tests.harness.games import GAMES


def test_large_tables_and_states_are_not_kept_by_the_hundred():
    game = GAMES["quiz"]
    tracemalloc.start()
    try:
        for number in range(120):
            question = Choice("?" * MEGABYTE, ("a", str(number)), "a")
            table = Table(
                id="t", game="quiz", opener=1, touched=0, state=game.dump(State(Setup((question,))))
            )
            read = table_in(Snapshot(Place(-1), "", "1", encode(table), ""))
            assert game.state(read).setup.questions == (question,)
        gc.collect()
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert kept < 40 * MEGABYTE
