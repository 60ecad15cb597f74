"""Real Redis servers that a test starts, on the loopback interface."""

import shutil
import socket
import subprocess
import time

import pytest
import redis

REDIS_SERVER = shutil.which("redis-server") or shutil.which("valkey-server")


def need_redis_server():
    if not REDIS_SERVER:
        pytest.skip("redis-server is not on PATH")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisServer:
    def __init__(self, folder, *options):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.options = options
        self.process = None

    def start(self):
        command = [REDIS_SERVER, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self.options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 60
        while True:
            try:
                self.ask("DBSIZE")
            except redis.AuthenticationError:
                return self
            except redis.RedisError:
                assert self.process.poll() is None, "redis-server did not start"
                assert time.monotonic() < deadline, "redis-server does not answer"
                time.sleep(0.01)
            else:
                return self

    def ask(self, *command):
        with redis.Redis.from_url(self.url, decode_responses=True, protocol=2) as client:
            return client.execute_command(*command)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


class RedisCluster:
    """Three nodes that share the slots equally."""

    def __init__(self, folder, *options):
        self._buses = [free_port() for _ in range(3)]
        self.nodes = [
            RedisServer(
                folder / f"node{bus}", "--cluster-enabled", "yes", "--cluster-port", str(bus), *options
            )
            for bus in self._buses
        ]
        self.url = self.nodes[0].url

    def __enter__(self):
        for number, node in enumerate(self.nodes):
            node.start()
            node.ask("CLUSTER", "ADDSLOTSRANGE", 16384 * number // 3, 16384 * (number + 1) // 3 - 1)
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for node in self.nodes[1:]:
            node.ask("CLUSTER", "MEET", "127.0.0.1", self.nodes[0].port, self._buses[0])
        deadline = time.monotonic() + 60
        while not all("cluster_state:ok" in node.ask("CLUSTER", "INFO") for node in self.nodes):
            assert time.monotonic() < deadline, "the cluster did not form"
            time.sleep(0.05)
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()
