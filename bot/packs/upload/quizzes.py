"""Telegram's own quizzes, forwarded to the bot. They gather in one pack until its preview is answered."""

import json
from dataclasses import dataclass, replace
from typing import Any

from bot.core import allowances
from bot.core.dialogues import turn_elsewhere
from bot.core.incoming import QuizPoll
from bot.core.parts import UNHEARD, Unheard
from bot.core.transaction import Transaction
from bot.ids import ChatId
from bot.packs.library import owners
from bot.packs.upload import keys, open_previews
from bot.packs.upload.model import Upload
from bot.packs.upload.pastes import WAIT
from bot.questions.pack import QUIZ_PACK
from bot.store.values import Temporary
from bot.ui.board import Board
from bot.ui.phrase import Refused
from bot.ui.texts import Texts

END = "end-quizzes"
MOST = 200
# Past this, a quiz begins another pack.
PATIENCE = 60 * 60


@dataclass(frozen=True)
class Gathered:
    """`upload` is the last that was made of them. Some came when it `was_full`."""

    owner: ChatId
    quizzes: tuple[QuizPoll, ...] = ()
    at: float = 0
    upload: str = ""
    was_full: bool = False


GATHERED = Temporary("quizzes", Gathered, seconds=PATIENCE)


async def hear(tx: Transaction) -> Unheard | None:
    if (quiz := tx.message.quiz) is None or not tx.place.private:
        return UNHEARD
    gathered = await GATHERED.get(tx.store, tx.place.chat)
    previewed = await open_previews.find(tx, gathered.upload) if gathered and gathered.upload else None
    if gathered is None or (previewed and previewed.outcome):
        gathered = Gathered(await owners.destination(tx))
    turn_elsewhere(tx)
    quizzes = (*gathered.quizzes, quiz)
    GATHERED.put(
        tx.change, replace(gathered, quizzes=quizzes[:MOST], at=tx.now, was_full=len(quizzes) > MOST)
    )
    tx.change.schedule(END, at=tx.now + WAIT)
    return None


async def end(tx: Transaction) -> None:
    if (gathered := await GATHERED.get(tx.store, tx.place.chat)) is None:
        return
    if gathered.at + WAIT > tx.now:
        tx.change.schedule(END, at=gathered.at + WAIT)
        return
    try:
        await allowances.spend(tx, allowances.FILES)
    except Refused as refusal:
        tx.change.schedule(END, at=tx.now + int(str(refusal.phrase.args["seconds"])))
        return
    if earlier := await keys.awaiting(tx, gathered.upload):
        await open_previews.close(tx, earlier, "reread")
    if gathered.was_full:
        tx.reply(Board(tx.texts("quizzes-too-many", limit=MOST)))
    records = [record_of(each, tx.texts) for each in gathered.quizzes]
    file = {"game": QUIZ_PACK, "title": tx.texts.label("quizzes-title"), "questions": records}
    owner = earlier.owner if earlier else gathered.owner
    upload = Upload(tx.services.new_id(), owner, "", "", {}, pasted=json.dumps(file, ensure_ascii=False))
    GATHERED.put(tx.change, replace(gathered, upload=upload.id, was_full=False))
    tx.change.schedule_with("import", upload.id, upload)


def record_of(quiz: QuizPoll, texts: Texts) -> dict[str, Any]:
    right = [option for at, option in enumerate(quiz.options) if at in quiz.right]
    record = {
        "question": quiz.text,
        "options": quiz.options,
        "explanation": quiz.explanation,
        "level": "medium",
    }
    key = {"kind": "several", "answer": right} if right[1:] else {"answer": right[0]} if right else {}
    doubt = "quizzes-no-key" if not right else "reading-needs-picture" if quiz.has_media else ""
    return {**record, **key, **({"doubt": texts.label(doubt)} if doubt else {})}


async def forget(tx: Transaction) -> None:
    GATHERED.put(tx.change, None)
