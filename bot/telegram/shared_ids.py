"""Private chats and basic groups draw their message ids from one count. A supergroup has its own."""

from collections import OrderedDict

from bot.ids import ChatId

REMEMBERED = 20_000
SUPERGROUPS_BELOW = -(10**12)


def shares_ids(chat: ChatId) -> bool:
    return chat > SUPERGROUPS_BELOW


class SharedIds:
    """Whose the latest ids of that count are, as far as this process has seen."""

    def __init__(self) -> None:
        self._chats: OrderedDict[int, ChatId] = OrderedDict()
        self._newest = 0

    def note(self, chat: ChatId, message: int) -> None:
        if shares_ids(chat):
            self._newest = max(self._newest, message)
            self._chats[message] = chat
            if len(self._chats) > REMEMBERED:
                self._chats.popitem(last=False)

    def passed_in(self, chat: ChatId) -> int:
        """An id that the chat's next message will be above."""
        return self._newest if shares_ids(chat) else 0

    def is_elsewhere(self, chat: ChatId, message: int) -> bool:
        return shares_ids(chat) and self._chats.get(message, chat) != chat

    @property
    def watched_from(self) -> int:
        return next(iter(self._chats), 0)
