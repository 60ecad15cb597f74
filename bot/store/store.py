"""The store's parts, on one client."""

from redis.asyncio import RedisCluster

from bot.store.chats import Chats
from bot.store.client import Client
from bot.store.heartbeat import Heartbeat
from bot.store.packs import Packs
from bot.store.pipelining import Pipelining
from bot.store.queue import Queue
from bot.store.records import Records


class Store:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        # A cluster's pipeline repeats what has failed, which would claim jobs and then lose them.
        if not isinstance(redis, RedisCluster):
            redis = Pipelining(redis)
        self.chats = Chats(redis)
        self.queue = Queue(redis, self.chats)
        self.packs = Packs(redis)
        self.records = Records(redis)
        self.heartbeat = Heartbeat(redis)
