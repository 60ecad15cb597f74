"""A host's own questions, typed in private where the players cannot see them."""

from dataclasses import replace

from bot.actions import lobby, opening, profiles
from bot.actions.desk import Act, Answer
from bot.games.boards import game_at
from bot.phrase import Phrase
from bot.questions.pack import Question
from bot.questions.reading import check_word, read_typed
from bot.screens import hosting
from bot.screens.board import Board, Toast
from bot.screens.html import lines, paragraphs
from bot.tables.chat import Place
from bot.tables.dialogue import Dialogue
from bot.tables.lobby import unseated
from bot.tables.table import Host, Refused, Table

Pairs = tuple[tuple[str, str], ...]


async def volunteer(act: Act, place: Place, name: str) -> None:
    await act.elsewhere(place, _take_over, name, (await profiles.seat_for(act)).name)
    dialogue = Dialogue("hosting", place, name)
    table = await _lobby(act, dialogue)
    needed = len(game_at(table).needs(table))
    profiles.ask(
        act, dialogue, paragraphs(act.words("host-welcome", count=needed), _prompt(act, dialogue, needed))
    )


async def _take_over(act: Act, name: str, host: str) -> None:
    table, user = lobby.lobby_named(act, name), act.who.id
    if act.place.private or table.state or not game_at(table).lobby.own_questions:
        raise Refused("stale-button")
    if table.host and table.host.user != user:
        raise Refused("host-taken", name=table.host.name)
    if not table.host and user != table.opener and not await act.is_admin():
        raise Refused("host-not-yours")
    table = replace(table, host=Host(user, host), touched=act.now)
    opening.put_lobby(act, table if table.seat_of(user) is None else unseated(table, user))


async def _lobby(act: Act, dialogue: Dialogue) -> Table:
    table = (await act.store.chats.load(dialogue.place)).table
    if not table or table.id != dialogue.table or table.stage != "lobby" or table.starts_at:
        raise Refused("host-lobby-gone")
    return table


async def hear(act: Act, dialogue: Dialogue, text: str) -> Answer:
    try:
        table = await _lobby(act, dialogue)
    except Refused as refusal:
        profiles.end_dialogue(act)
        return act.words.of(refusal.phrase)
    if table.host and table.host.questions:
        return act.words("host-already-done")
    known = len(dialogue.pairs)
    dialogue, remarks = _taken_down(act, dialogue, text)
    table = _fitted(table, len(dialogue.pairs))
    needed = len(game_at(table).needs(table))
    if len(dialogue.pairs) < needed:
        await act.elsewhere(dialogue.place, _hand_in, table.id, {}, ())
        answers = enumerate(dialogue.pairs[known:], known + 1)
        noted = [act.words("host-noted", number=number, word=word) for number, (_, word) in answers]
        profiles.ask(act, dialogue, paragraphs(lines(*noted, *remarks[:10]), _prompt(act, dialogue, needed)))
        return None
    if len(dialogue.pairs) > needed:
        remarks.insert(0, act.words("host-too-many", count=needed))
    pairs = dialogue.pairs[:needed]
    chosen = {option.name: option.chosen for option in game_at(table).options(table)}
    await act.elsewhere(dialogue.place, _hand_in, table.id, chosen, pairs)
    act.change.put_note(profiles.DIALOGUE, replace(dialogue, pairs=pairs))
    act.reply(hosting.preview(act.words, pairs, lines(*remarks[:3])))
    return None


def _taken_down(act: Act, dialogue: Dialogue, text: str) -> tuple[Dialogue, list[str]]:
    """A message is the awaited answer, or lines of «вопрос — ответ», or else the next question."""
    words = act.words
    remarks: list[str] = []
    if dialogue.question:
        checked = check_word(dialogue.question, text)
        if isinstance(checked, Phrase):
            return dialogue, [words("host-unplayable", reason=checked)]
        questions: tuple[Question, ...] = (checked,)
    else:
        questions, skipped = read_typed(text)
        if not questions and (
            "\n" not in text.strip() or all(s.reason.key == "reading-no-answer" for s in skipped)
        ):
            # The question is judged now, so that a fault in it is not blamed on its answer.
            checked = check_word(text, "word")
            if isinstance(checked, Phrase):
                return dialogue, [words("host-unplayable", reason=checked)]
            return replace(dialogue, question=checked.question), []
        remarks += [
            words("upload-skipped-row", place=s.place, reason=s.reason, excerpt=s.excerpt) for s in skipped
        ]
    pairs = dialogue.pairs
    for question in questions:
        if any(Question(*pair).id == question.id for pair in pairs):
            remarks.append(words("host-repeat", word=question.answer))
        else:
            pairs += ((question.question, question.answer),)
    return replace(
        dialogue, pairs=pairs, question="" if pairs != dialogue.pairs else dialogue.question
    ), remarks


def _fitted(table: Table, count: int) -> Table:
    """An option that the lobby has left open follows the number of questions, if one value fits it."""
    game = game_at(table)
    for option in game.options(table):
        for value in option.values if option.name not in table.options else ():
            candidate = replace(table, options={**table.options, option.name: value})
            if len(game.needs(table)) < len(game.needs(candidate)) <= count:
                return candidate
    return table


def _prompt(act: Act, dialogue: Dialogue, needed: int) -> str:
    number = len(dialogue.pairs) + 1
    key = (
        "host-ask-answer"
        if dialogue.question
        else "host-ask-super"
        if number == needed
        else "host-ask-question"
    )
    return act.words(key, number=number)


def _hosted(act: Act, name: str) -> tuple[Table, Host]:
    table = lobby.lobby_named(act, name)
    if table.host is None or table.host.user != act.who.id:
        raise Refused("host-lobby-gone")
    return table, table.host


async def _hand_in(act: Act, name: str, options: dict[str, str], pairs: Pairs) -> None:
    table, host = _hosted(act, name)
    table = replace(table, host=replace(host, questions=pairs), options={**table.options, **options})
    opening.put_lobby(act, replace(table, touched=act.now))


async def step_down(act: Act, name: str) -> None:
    table = act.live_table
    if table and table.id == name and table.host and table.host.user == act.who.id and not table.starts_at:
        opening.put_lobby(act, replace(table, host=None, touched=act.now))


async def _start(act: Act, name: str) -> None:
    await lobby.start(act, _hosted(act, name)[0])


async def press(act: Act, do: str) -> Answer:
    dialogue = await act.store.chats.note(act.place.chat, profiles.DIALOGUE, Dialogue)
    if dialogue is None or dialogue.kind != "hosting":
        raise Refused("stale-button")
    if do == "anew":
        await volunteer(act, dialogue.place, dialogue.table)
        return None
    await act.elsewhere(dialogue.place, _start, dialogue.table)
    profiles.end_dialogue(act)
    act.reply(Board(act.words("lobby-countdown")))
    return Toast(act.words("lobby-started"))
