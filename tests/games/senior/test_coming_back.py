"""The stack, the topics under a result, and what is remembered from game to game."""

from bot.games.senior import finished, strengths
from bot.games.senior.strengths import Topic
from bot.ids import EVERYONE
from bot.packs.library.builtin import builtin_questions
from bot.questions.pack import PackRef
from engines.senior import Review
from tests.harness import packs, players, study
from tests.harness.room import buttons
from tests.harness.wording import says

OTHER_LANGUAGES = {"Java", "JavaScript", "Go"}


def topic_of(question_id):
    return builtin_questions("ru", "ru-senior").by_id[question_id].topic


async def test_a_stack_is_picked_under_a_result_and_its_games_stay_out_of_the_public_top(chat, anna):
    await chat.say(anna, "/senior")
    await players.lose(chat)
    for label in ("button-stack", "Python", "senior-button-play"):
        await chat.choose(anna, label)

    assert not {topic_of(each) for each in (await chat.table()).drawn} & OTHER_LANGUAGES
    await players.lose(chat, after=1)
    assert says(chat.last.text, "senior-on-a-stack", languages="Python")
    await chat.say(anna, "/top")
    assert says(chat.last.text, "top-empty")

    await chat.say(anna, "/daily")
    await players.lose(chat, after=1)
    await chat.say(anna, "/top")
    assert says(chat.last.text, "top-own-place", place=1)


async def test_training_keeps_to_the_stack_unless_a_topic_is_named(chat, anna):
    await chat.say(anna, "/train")
    for label in ("button-stack", "Python", "button-done"):
        await chat.choose(anna, label)
    assert says(chat.last.text, "training-on-stack", languages="Python")

    await chat.choose(anna, "button-start")
    topics = set()
    while study.is_asking(chat.last):
        topics.add(study.built_in_asked(chat.last).topic)
        await study.answer(chat)
    assert topics
    assert not topics & OTHER_LANGUAGES
    await chat.say(anna, "/train java")
    assert study.built_in_asked(chat.last).topic == "Java"


async def test_one_press_trains_the_weakest_topic(chat, anna):
    await chat.say(anna, "/senior")
    topic = topic_of((await players.lose(chat)).id)
    assert says(chat.last.text, "senior-weakest", topic=topic, right=0, asked=1)
    assert not says(chat.last.text, "senior-strongest")

    await chat.choose(anna, "senior-button-train")

    assert study.built_in_asked(chat.last).topic == topic


async def test_training_counts_towards_the_strongest_topic(chat, anna):
    await chat.say(anna, "/train git")
    for _ in range(3):
        await study.answer(chat)
    await chat.say(anna, "/senior")
    await chat.say(anna, "/stop")

    assert says(chat.last.text, "senior-strongest", topic="Git", right=3, asked=3)


def test_one_answer_says_less_than_ten():
    where = PackRef(EVERYONE, "ru-senior")
    topics = [Topic("Git", where, 9, 10), Topic("Go", where, new=("a",)), Topic("SQL", where, 1, 10)]
    topics.append(Topic("Java", where, new=("b",)))
    answers = [Review(name, "?", ("да", "нет"), 0, "", pick) for name, pick in (("a", 0), ("b", 1))]

    assert [each.title for each in strengths.after(topics, answers)] == ["Git", "SQL"]


async def test_the_last_games_are_reviewed_and_passed_on_after_another_has_begun(chat, anna, monkeypatch):
    monkeypatch.setattr(finished, "KEPT", 2)
    await chat.say(anna, "/senior")
    await players.lose(chat)
    result = chat.last
    await chat.say(anna, "/senior")

    await chat.press(anna, "button-challenge", result)
    assert says(chat.last.text, "challenge-link")
    await chat.press(anna, "button-review", result)
    assert says(await chat.choose(anna, "button-flag"), "flag-thanks")

    await chat.world.wait(1)
    await chat.say(anna, "/board")
    await players.lose(chat)
    await chat.say(anna, "/senior")
    assert says(await chat.press(anna, "button-review", result), "review-gone")


async def test_the_days_quiz_offers_itself_again_and_no_ordinary_game(chat, anna):
    await chat.say(anna, "/daily")
    await players.lose(chat)
    assert not buttons(chat.last, "button-again")

    await chat.choose(anna, "button-daily-replay")

    assert says(chat.last.text, "daily-heading", rated=0)


async def test_an_own_pack_is_remembered_and_is_counted_apart(chat, anna):
    await packs.add(chat, anna, packs.quiz(count=15))
    await chat.start("/senior", [anna], "История")
    await players.lose(chat)

    await chat.say(anna, "/stats")
    assert says(chat.last.text, "stats-own-packs", games=1, wins=0)
    assert not says(chat.last.text, "senior-title")
    await chat.say(anna, "/senior")
    assert says(chat.last.text, "senior-from-pack", title="История")
