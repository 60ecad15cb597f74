"""The store's parts, on one client."""

from bot.store.chats import Chats
from bot.store.client import Client
from bot.store.heartbeat import Heartbeat
from bot.store.packs import Packs
from bot.store.queue import Queue
from bot.store.records import Records


class Store:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self.chats = Chats(redis)
        self.queue = Queue(redis, self.chats)
        self.packs = Packs(redis)
        self.records = Records(redis)
        self.heartbeat = Heartbeat(redis)
