"""Who is in the sandbox: one group, and players who each have a private chat with the bot."""

import time
from collections.abc import Sequence
from secrets import token_urlsafe

from bot.sandbox.chats import Chat, User
from bot.sandbox.files import Files
from bot.sandbox.telegram import Telegram

BOT_ID = 42
# Far more than can be sent between two saves of the history.
UNSAVED_MESSAGES = 1000


class Scene:
    """The bot's store outlives a run, so no update, file or message may take an id that was used before."""

    def __init__(self, bot: str, group: str, names: Sequence[str], language: str, *, paced: bool) -> None:
        """The first of `names` is the group's admin."""
        moment = int(time.time() * 1000)
        self.language = language
        self.telegram = Telegram(
            f"{BOT_ID}:{token_urlsafe()}",
            flood_limits=paced,
            record_calls=False,
            name=bot,
            first_update_id=moment,
        )
        self.telegram.files = Files(first_number=moment)
        self.group = self.telegram.add_group(group, with_bot=False)
        self.skip_used_ids(self.group)
        for name in names:
            self.add_player(name)
        self.admin = self.players[0]
        self.group.admins.append(self.admin)

    @property
    def players(self) -> list[User]:
        return self.group.members

    def add_player(self, name: str, id: int | None = None) -> User:
        player = self.telegram.add_user(name, id, language_code=self.language)
        self.group.members.append(player)
        self.skip_used_ids(self.telegram.private_chat(player))
        return player

    def skip_used_ids(self, chat: Chat, last_saved: int = 0) -> None:
        """The clock stands in for a history that was lost."""
        chat.last_message_id = max(last_saved + UNSAVED_MESSAGES, int(time.time()) % 10**9)

    def invite_bot(self) -> None:
        if self.group.bot_status != "member":
            self.telegram.add_bot(self.group)
