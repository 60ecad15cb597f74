"""Reading the store with a plain client."""

import re
from collections import defaultdict

from redis import Redis, RedisCluster


def connect(nodes):
    kind = RedisCluster if len(nodes) > 1 else Redis
    return kind.from_url(nodes[0].url, decode_responses=True, protocol=2)


def read_hashes(nodes):
    """Every chat's hashes, by the chat and the rest of the key."""
    hashes = defaultdict(dict)
    with connect(nodes) as redis:
        for key in redis.scan_iter("*:chat:*", 1000, "hash"):
            chat, name = re.search(r":chat:(-?\d+):(.*)", key).groups()
            hashes[int(chat), name] = redis.hgetall(key)
    return hashes
