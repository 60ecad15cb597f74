"""Who plays what, and where. People are in several chats at once."""

from itertools import cycle, islice
from random import Random

from tests.chaos.party import Party

# The game, its people (one plays in private) and its robots.
TABLES = (
    ("zelen", 3, 0),
    ("wonder", 2, 0),
    ("senior", 1, 0),
    ("zelen", 2, 1),
    ("wonder", 3, 1),
    ("senior", 1, 0),
    ("zelen", 1, 1),
    ("wonder", 1, 1),
    ("zelen", 4, 0),
    ("wonder", 4, 0),
)


def gather(plan, telegram):
    luck = Random(plan.seed)
    people = [telegram.add_user(f"Игрок {number}") for number in range(max(plan.games, 4))]
    parties = {}
    for number, (game, count, robots) in enumerate(islice(cycle(TABLES), plan.games)):
        if count == 1:
            chat = telegram.private_chat(people[number])
        else:
            chat = telegram.add_group(f"Стол {number}", luck.sample(people, count))
        parties[chat.id] = Party(telegram, chat, game, robots, plan.think, Random(luck.random()))

    def changed(chat, message, what):
        if message.from_bot and what != "deleted":
            parties[chat.id].changed.set()

    telegram.on_change.append(changed)
    return list(parties.values())
