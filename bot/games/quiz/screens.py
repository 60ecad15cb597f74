"""A round's card, a question, its answer, and the end."""

from collections import Counter
from collections.abc import Sequence

from bot.games.quiz import podium, standings
from bot.games.quiz.buttons import (
    REMOTE,
    host_controls,
    link_button,
    quiz_button,
    steer_button,
    team_buttons,
    team_link,
)
from bot.games.quiz.set_up import REVIEW, started_as, title_of
from bot.games.quiz.standings import Placed
from bot.games.quiz.teams import names_at
from bot.ids import SeatNumber
from bot.questions.keypad import keypad, letter_buttons
from bot.questions.screens import how_answers_fell, how_to_answer, verdict_name, with_key, without_key
from bot.records.screens import MEDALS
from bot.reports.archive import ReportButton
from bot.table.board.context import BoardContext
from bot.table.buttons import CrowdKeyButton, CrowdMoveButton
from bot.table.sealed_answers import link_to_answer
from bot.ui.board import Board, Button, Keyboard, rows
from bot.ui.html import Html, join, lines, paragraphs, tag
from engines import Step
from engines.questions import Input
from engines.quiz import OPEN_AT_LEAST, View

LEADERS_SHOWN = 5
TIED_NAMED = 6


def board(view: View, step: Step, ctx: BoardContext) -> Board:
    texts, table, prompt = ctx.texts, ctx.table, view.open_question
    if view.card is not None:
        text = paragraphs(card(view, view.card, ctx), _paused(view, ctx))
        return Board(text, team_buttons(ctx) * (not view.card) + _controls(view, step, ctx))
    if prompt is None:
        kept = answer(view, view.number, ctx)
        # Not where the letters stood, since a late tap would strike the question out.
        keyboard = kept.keyboard[:-1] + _controls(view, step, ctx)
        return Board(paragraphs(Html(kept.text), _paused(view, ctx)), keyboard, photo=kept.photo)
    title = heading(view, view.number, ctx)
    if table.paused:
        # The question is hidden, or a pause would be free time to think.
        strike = steer_button(ctx, "strike", view.number)
        reveal = None if view.hosted else steer_button(ctx, "next", step.number, key="quiz-button-reveal")
        return Board(
            paragraphs(title, _paused(view, ctx)), rows([reveal, strike]) + _controls(view, step, ctx)
        )
    seconds = round(max(view.seconds + table.extra - table.spent, OPEN_AT_LEAST))
    asked = paragraphs(
        lines(
            title if table.time_is_up else texts("quiz-open", heading=title, seconds=seconds),
            tie_explained(view, ctx),
        ),
        without_key(prompt, texts),
        lines(
            how_to_answer(prompt, texts, private=False),
            texts("quiz-ranked") if prompt.ranks_a_crowd and not view.tied else "",
        ),
        "" if view.number else _first_how(view, ctx, len(prompt.input.keys)),
        texts("quiz-time-is-up") if table.time_is_up else "",
    )
    return Board(asked, _answering(prompt.input, ctx) + _controls(view, step, ctx), photo=prompt.picture)


def _first_how(view: View, ctx: BoardContext, keys: int) -> Html:
    texts, table = ctx.texts, ctx.table
    return lines(
        texts("quiz-review-how", title=title_of(table)) if started_as(table) == REVIEW else "",
        texts(
            "quiz-tables-how" if view.tables else "quiz-first-how", report=int(not table.no_report), keys=keys
        ),
    )


def tie_explained(view: View, ctx: BoardContext) -> Html:
    if not view.tied:
        return Html()
    teams = names_at(ctx.table, ctx.texts)
    names = [teams[side] if teams else ctx.name(side) for side in view.tied[:TIED_NAMED]]
    return ctx.texts("quiz-tied", names=join(", ", [*names, "…" * (len(view.tied) > TIED_NAMED)]))


def _answering(shown: Input, ctx: BoardContext) -> Keyboard:
    def key(pressed: str) -> str:
        return CrowdKeyButton(table=ctx.table.id, step=ctx.step, key=pressed).pack()

    def letter(pressed: str) -> str:
        return CrowdMoveButton(table=ctx.table.id, step=ctx.step, kind="answer", value=pressed).pack()

    if shown.keys:
        return keypad(shown, ctx.texts, key)
    typing = Button(ctx.texts.label("button-answer"), url=link_to_answer(ctx), style="primary")
    return letter_buttons(shown, letter) or rows([typing])


def _controls(view: View, step: Step, ctx: BoardContext) -> Keyboard:
    """«Продолжить» stands where «Пауза» stood, so that a double tap stops and strikes nothing."""
    table = ctx.table
    if table.paused:
        take_over = steer_button(ctx, "host", table.ask) if view.hosted else None
        stop = steer_button(ctx, "stop", style="danger")
        return rows([_own_score(ctx), stop], [take_over, steer_button(ctx, "go-on", style="primary")])
    own = [_own_score(ctx), steer_button(ctx, "pause")]
    count = quiz_button(ctx, ctx.texts.label("quiz-button-count"), "count") if step.takes_moves else None
    seating = team_link(ctx, "quiz-button-pick-team") if view.tables and view.card != 0 else None
    if not view.hosted:
        # An answer stays in the chat as it is, where «Пауза» would outlive the game.
        is_an_answer = view.card is None and not step.takes_moves
        return rows([seating], own[:1] if is_an_answer else [count, *own])
    remote = None if view.number else link_button(ctx, "quiz-button-remote", REMOTE)
    pacing = host_controls(
        table, step, lambda key, do, value, style: steer_button(ctx, do, value, style, key), count
    )
    return pacing + rows([remote], [seating], own)


def _paused(view: View, ctx: BoardContext) -> str:
    if not ctx.table.paused:
        return ""
    if not ctx.table.deserted:
        return ctx.texts("quiz-paused")
    return ctx.texts("quiz-host-away" if view.hosted else "quiz-deserted")


def round_title(view: View, number: int, ctx: BoardContext) -> tuple[str, Html]:
    """Its name, and what there is to know of it."""
    name, questions, points = view.rounds[number]
    about = ctx.texts("quiz-round", number=number + 1, rounds=len(view.rounds), count=len(questions))
    return name, join(" · ", [about, ctx.texts("quiz-worth", points=points) if points not in (0, 1) else ""])


def card(view: View, number: int, ctx: BoardContext) -> Html:
    name, about = round_title(view, number, ctx)
    places = _places(standings.teams(view, ctx) or standings.people(view, ctx), ctx)
    return paragraphs(
        lines(ctx.texts("quiz-after-round", number=number), *places) if places else "",
        lines(ctx.texts("quiz-round-name", name=name) if name else "", about),
    )


def answer(view: View, number: int, ctx: BoardContext) -> Board:
    """As the chat keeps it."""
    texts, (question, shown, counts, grades, struck) = ctx.texts, view.revealed(number)
    verdicts = Counter(verdict_name(grades[response]) for response in counts.elements())
    fell = lines(
        texts("quiz-right-answers", right=verdicts["right"], answered=counts.total()),
        texts("answers-partly", count=verdicts["partly"]) if verdicts["partly"] else "",
    )
    fell = lines("" if question.ranks_a_crowd else fell, how_answers_fell(question, shown, counts, texts))
    leaders = standings.teams(view, ctx)[:LEADERS_SHOWN] or standings.people(view, ctx, LEADERS_SHOWN)
    text = paragraphs(
        heading(view, number, ctx),
        with_key(question, shown, texts),
        fell if counts else texts("quiz-nobody"),
        texts("quiz-struck") if struck else "",
        lines(*_places(leaders, ctx)),
    )
    flag = quiz_button(ctx, texts.label("button-flag"), "flag", number)
    strike = None if struck else steer_button(ctx, "strike", number)
    keyboard = rows([strike], [flag], [_own_score(ctx)])
    return Board(text, keyboard, photo=question.picture)


def result(view: View, ctx: BoardContext) -> Board:
    texts, everyone = ctx.texts, len(view.standings)
    title = texts(
        "quiz-stopped" if ctx.table.stopped else "quiz-over",
        title=title_of(ctx.table),
        played=min(len(view.closed), view.count),
        count=view.count,
    )
    if not everyone:
        return Board(paragraphs(title, texts("quiz-nobody")))
    teams, people = (_places(each(view, ctx), ctx) for each in (standings.teams, standings.people))
    rest = (
        texts("quiz-more", count=everyone - len(people)) if everyone > len(people) and not view.tables else ""
    )
    # Under teams they fold away, so that the podium stays on a phone's screen.
    listed = tag("blockquote expandable", lines(*people)) if teams and people else lines(*people)
    report = Button(texts.label("button-report"), ReportButton(report=ctx.table.id).pack())
    return Board(
        paragraphs(title, lines(*teams), lines(listed, rest)),
        rows([_own_score(ctx), None if ctx.table.no_report else report]),
        podium.scene(view, ctx),
    )


def own_score(view: View, seat: SeatNumber | None, team: int | None, ctx: BoardContext) -> str:
    """From closed questions alone, so it tells nothing of the open one. `team` is the one that was picked."""
    texts, own, teams = ctx.texts, view.own, standings.teams(view, ctx)
    told = [
        texts("quiz-own-score", name=each.name, points=each.points, place=each.place, among=len(teams))
        for each in teams
        if each.who == (own.team if own else team)
    ]
    if own and seat is not None and not view.tables:
        everyone = view.standings
        place = next(each.place for each in everyone if each.who == seat)
        told[:0] = [
            texts("quiz-own-score", name=ctx.name(seat), points=own.points, place=place, among=len(everyone)),
            texts("quiz-own-last", points=own.last_points),
        ]
    return lines(*told) or texts("quiz-no-score")


def heading(view: View, number: int, ctx: BoardContext) -> Html:
    if number == view.count:
        return ctx.texts("quiz-tie-heading")
    key, points = (
        "quiz-review-heading" if started_as(ctx.table) == REVIEW else "quiz-heading",
        view.points_of(number),
    )
    worth = ctx.texts("quiz-worth", points=points) if points != 1 else ""
    return join(" · ", [ctx.texts(key, number=number + 1, count=view.count), worth])


def _own_score(ctx: BoardContext) -> Button:
    return quiz_button(ctx, ctx.texts.label("quiz-button-score"), "score")


def _places(placed: Sequence[Placed], ctx: BoardContext) -> list[Html]:
    marks = [MEDALS[x.place - 1] if x.points and x.place <= len(MEDALS) else f"{x.place}." for x in placed]
    return [
        ctx.texts("place-and-points", place=mark, name=each.name, points=each.points)
        for mark, each in zip(marks, placed, strict=True)
    ]
