"""A host who leads a class through the exam's rounds. People press letters, compose answers and type them."""

import asyncio
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from engines.questions import DONE, TypeNumber
from tests.chaos import exam
from tests.chaos.choices import Choice, buttons
from tests.chaos.party import TOAST_PATIENCE, Party
from tests.chaos.talk import Talk, offers_of, persist, together, wait_for
from tests.chaos.teacher import upload_the_exam
from tests.chaos.toasts import said_no, said_yes
from tests.harness.wording import says

SILENT = 0.1
# Their draft counts as it stands.
NEVER_DONE = 0.2
# The host waits no longer for anyone.
QUESTION_LASTS = 25


class Typed(NamedTuple):
    """`sealed` says that the bot has confirmed it."""

    user: int
    table: str
    text: str
    sealed: bool


class HostedParty(Party):
    def __init__(self, *details):
        super().__init__(*details)
        self._asked = None
        self._agenda.add("composed answers", "typed answers", "questions with pictures", "hosted rounds")

    async def _get_ready(self):
        await super()._get_ready()
        await persist(lambda: upload_the_exam(self._telegram, self.chat.members[0], self.first_chat))

    def _in_the_lobby(self, board):
        return [Choice(self.chat.members[0], offers_of(board, "l:.*:start:hosted")[0].data)]

    def _in_the_game(self, board):
        return [Choice(self.chat.members[0], data) for data in buttons(board, "next")]

    async def _act(self, choices, board):
        """The class answers first, once."""
        step, began = choices[0].data, self._telegram.now()
        if offers_of(board, "k:.*:more:.*") and step != self._asked and not self._hurried:
            self._asked = step
            with suppress(TimeoutError):
                async with asyncio.timeout(QUESTION_LASTS):
                    await together(*[self._answer(each, copy(board)) for each in self.chat.members[1:]])
            return
        is_a_card = says(board.text, "quiz-round", lang=self.language)
        # Or the press would come with the buttons, and be taken for a double tap.
        await asyncio.sleep(0.5 * self._plan.pacing)
        if not self.changed.is_set():
            await super()._act(choices, board)
        if is_a_card and any(said_yes(x, self.language) for x in self._presses_since(began)):
            self._agenda.tick_off("hosted rounds", began)

    def _presses_since(self, moment):
        return [act for act in self.acts[-5:] if getattr(act, "at", 0) >= moment]

    async def _answer(self, person, board):
        """What is not of the exam is the tie-breaker, a number."""
        luck, question = self._luck, exam.asked_in(board.text)
        shown = exam.input_in(board.text) if question else TypeNumber()
        letters, links = buttons(board, "answer"), offers_of(board, "know_.*")
        keys = {data.rpartition(":")[2]: data for _, data in offers_of(board, "ek:.*")}
        if question:
            self.pictures.add((question, board.photo))
        if question and board.photo:
            self._agenda.tick_off("questions with pictures", self._telegram.now())
        if luck.random() < SILENT:
            return
        await asyncio.sleep(luck.uniform(0.5, 2))
        if links:
            await self._type(person, links[0].data)
        elif letters:
            await self._press_until_told(Choice(person, luck.choice(letters)), board)
        else:
            began = self._telegram.now()
            for key in exam.keys_for(shown, luck):
                self._do(Choice(person, keys[key]), board)
                await asyncio.sleep(luck.uniform(0.1, 0.6))
            if luck.random() > NEVER_DONE and await self._press_until_told(Choice(person, keys[DONE]), board):
                self._agenda.tick_off("composed answers", began)

    async def _press_until_told(self, choice, board):
        """Returns whether it was taken."""
        while True:
            press = self._do(choice, board)
            await wait_for(press.answered.is_set, 2 * TOAST_PATIENCE)
            if said_yes(press, self.language) or said_no(press, self.language):
                return says(press.text, "crowd-moved", lang=self.language)

    async def _type(self, person, link):
        talk = Talk(self._telegram, person)
        talk.say(f"/start {link}")
        await wait_for(lambda: talk.messages, QUESTION_LASTS)
        asking = next((each for each in talk.messages if says(each.text, "type-your-answer")), None)
        if not (asking and (question := exam.asked_in(asking.text)) and question.kind == "text"):
            return
        self.pictures.add((question, asking.photo))
        typed = Typed(person.id, link.rpartition("_")[2], self._luck.choice(exam.TYPED["text"]), sealed=False)
        at, talk = len(self.typed), Talk(self._telegram, person)
        self.typed.append(typed)
        talk.say(typed.text)
        if await wait_for(
            lambda: any(says(x.text, "quiz-guess-sealed") for x in talk.messages), QUESTION_LASTS
        ):
            self.typed[at] = typed._replace(sealed=True)
            self._agenda.tick_off("typed answers", talk.began)
