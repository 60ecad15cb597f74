"""What big screens showed, against the stored tables. The expected scene is drawn by the bot's own code."""

import json

from bot.ids import Place
from bot.store.codec import decode
from bot.table.board.context import BoardContext
from bot.table.model import Table
from bot.ui.texts import texts_in
from tests.chaos import exam
from tests.harness.games import GAMES

# All that the scene of an open question may have, and that an option of it may.
WITHOUT_THE_KEY = {
    "game",
    "title",
    "scene",
    "heading",
    "lead",
    "text",
    "picture",
    "items",
    "options",
    "notes",
    "places",
}
OF_AN_OPTION = {"letter", "text"}


def show_of(telegram, party, stored, plan):
    table = decode(Table, stored)
    if table.stage == "lobby" or not table.state:
        return None
    game, texts = GAMES[table.game], texts_in(party.language)
    ctx = BoardContext(
        texts, telegram.username, Place(party.chat.id), table, plan.turn_seconds, pictures=False
    )
    scene = game.on_the_big_screen(game.engine.view(game.state(table), None), ctx)
    return json.loads(json.dumps({"game": game.name, "title": texts.label(game.title_of(table)), **scene}))


def is_up_to_date(telegram, watcher, hashes, plan):
    stored = hashes[watcher.party.chat.id, "table:0"].get("table")
    last = watcher.frames and watcher.frames[-1]["show"]
    return bool(stored) and last == show_of(telegram, watcher.party, stored, plan)


def wrong_frames(watcher, evidence):
    telegram, party, plan = evidence.telegram, watcher.party, evidence.plan
    if not is_up_to_date(telegram, watcher, evidence.hashes, plan):
        yield f"the last frame is not the stored table's: {watcher.frames[-1:]}"
    writes = [*evidence.ledger.writes(party), *evidence.forgotten.writes(party)]
    tables = {f"{Table.version}:{json.dumps(write.table)}" for write in writes if write.table}
    shows = {json.dumps(show_of(telegram, party, each, plan), sort_keys=True) for each in tables}
    for frame in watcher.frames:
        if frame["show"] and json.dumps(frame["show"], sort_keys=True) not in shows:
            yield f"no stored table looks like {frame}"


def keys_shown(watcher):
    """A question is open for as long as its frame has a clock."""
    for show in (frame["show"] for frame in watcher.frames if frame["is_open"]):
        text, question = json.dumps(show, ensure_ascii=False), exam.asked_in(show["text"])
        secrets = [exam.EXPLANATION] + ([question.key_in_words] if question and not show["options"] else [])
        has_more = show.keys() - WITHOUT_THE_KEY or any(x.keys() - OF_AN_OPTION for x in show["options"])
        if has_more or any(each in text for each in secrets):
            yield f"an open question is shown as {show}"
