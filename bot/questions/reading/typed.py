"""A host's own questions, typed into a chat."""

from bot.phrase import Phrase
from bot.questions.pack import Question
from bot.questions.reading.playable import sift, word_question
from bot.questions.reading.results import Skipped
from bot.questions.reading.rows import Row, at_line


def check_word(question: str, answer: str) -> Question | Phrase:
    return word_question(Row(at_line(1), question.strip(), answers=(answer,)))


def read_typed(text: str) -> tuple[tuple[Question, ...], tuple[Skipped, ...]]:
    parts = [(n, line.rpartition(" — ")) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    kept, skipped = sift([Row(at_line(n), part[0], answers=(part[2],)) for n, part in parts], "wonder")
    return tuple(question for _, question in kept), skipped
