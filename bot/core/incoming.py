"""What an action is told of a message: where it is, whose, and what it holds."""

from typing import NamedTuple
from zlib import crc32

from bot.ids import NO_USER, ChatId, Person, Place, UserId
from bot.telegram.updates import Authored, Message, Placed, Poll, User
from bot.ui.names import readable

TITLE_LENGTH = 40


class File(NamedTuple):
    id: str
    name: str
    size: int


class Code(NamedTuple):
    """A stretch of a text, in UTF-16 units, whose backticks Telegram has turned into formatting."""

    start: int
    end: int
    block: bool
    language: str


class QuizPoll(NamedTuple):
    """One of Telegram's polls. Its `right` options are told only if it is closed, or was made here."""

    text: str
    options: tuple[str, ...]
    right: tuple[int, ...]
    explanation: str
    has_media: bool


class IncomingMessage(NamedTuple):
    """What a message holds. After a command, `text` is the rest.
    `title`, `username` and `forum` describe its chat. An image that is sent as a `file` is a `photo` too.
    """

    text: str = ""
    id: int = 0
    edited: bool = False
    file: File | None = None
    photo: File | None = None
    caption: str = ""
    quiz: QuizPoll | None = None
    title: str = ""
    username: str = ""
    forum: bool = False
    replied_to: int = 0
    replied_user: UserId = NO_USER
    replied_file: File | None = None
    replied_buttons: tuple[str, ...] = ()
    code: tuple[Code, ...] = ()
    checksum: int = 0


def place_of(message: Placed) -> Place:
    """A chain of replies in an ordinary group has a thread id too, but is no topic."""
    in_topic = message.is_topic_message and message.chat.type != "private"
    return Place.parsed(message.chat.id, message.message_thread_id if in_topic else 0)


def person_of(user: User) -> Person:
    names = map(readable, (user.first_name, user.last_name, user.username))
    return Person(
        UserId(ChatId(user.id)),
        next(filter(None, names), ""),
        readable(f"{user.first_name} {user.last_name}", 130),
        user.username,
    )


def title_of(message: Placed) -> str:
    return readable(message.chat.title, TITLE_LENGTH)


def incoming(message: Message) -> IncomingMessage:
    """The text of an unknown command is left out: it is no answer to anything."""
    text, replied = message.text, message.reply_to_message
    keyboard = replied.reply_markup.inline_keyboard if replied and replied.reply_markup else []
    # Every message in a topic is a reply, if only to the topic's first.
    author = replied.sender if replied and replied.message_id != place_of(message).topic else None
    return IncomingMessage(
        id=message.message_id,
        edited=bool(message.edit_date),
        replied_user=person_of(author).id if author and not author.is_bot else NO_USER,
        text="" if text.startswith("/") else text,
        file=_file(message),
        photo=_photo(message),
        caption=message.caption,
        quiz=_quiz(message.poll) if message.poll else None,
        title=title_of(message),
        username=message.chat.username * (message.chat.id < 0),
        forum=message.chat.is_forum,
        replied_to=replied.message_id if replied else 0,
        replied_file=_file(replied),
        replied_buttons=tuple(button.callback_data for row in keyboard for button in row),
        checksum=checksum_of(message),
        code=tuple(
            Code(each.offset, each.offset + each.length, each.type == "pre", each.language)
            for each in message.entities
            if each.type in ("code", "pre")
        ),
    )


def _quiz(poll: Poll) -> QuizPoll:
    text, options = f"{poll.description}\n{poll.question}".strip(), tuple(each.text for each in poll.options)
    return QuizPoll(text, options, poll.correct_option_ids, poll.explanation, poll.media is not None)


def checksum_of(message: Message) -> int:
    return crc32((message.text or message.caption).encode(errors="replace"))


def _file(message: Authored | None) -> File | None:
    file = message.document if message else None
    return File(file.file_id, file.file_name[-200:], file.file_size) if file else None


def _photo(message: Message) -> File | None:
    """Of a photo's sizes, the largest."""
    if message.document and message.document.mime_type.startswith("image/"):
        return _file(message)
    return File(message.photo[-1].file_id, "", message.photo[-1].file_size) if message.photo else None
