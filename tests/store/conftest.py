import pytest

from bot.settings import Settings
from bot.store import private
from bot.store.opening import open_redis
from bot.store.store import Store
from tests.harness.servers import RedisCluster, RedisServer, need_redis_server


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    need_redis_server()
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def settings_for(request, tmp_path, monkeypatch):
    """Settings for an empty store of a kind. A folder's kind is fixed by what first opens it."""
    servers = []

    async def settings_for_(kind):
        folder = tmp_path / f"{kind}-{len(list(tmp_path.iterdir()))}"
        if kind == "fakeredis":
            with monkeypatch.context() as patch:
                patch.setattr(private, "find_server", lambda: None)
                async with open_redis(Settings(data_dir=folder)):
                    return Settings(data_dir=folder)
        need_redis_server()
        if kind == "private":
            folder.mkdir()
            return Settings(data_dir=folder)
        if kind == "named":
            servers.append(RedisServer(folder).start())
            return Settings(redis_url=servers[-1].url)
        nodes = request.getfixturevalue("cluster")
        for node in nodes.nodes:
            node.ask("FLUSHALL")
        return Settings(redis_url=nodes.url, redis_cluster=True)

    yield settings_for_
    for server in servers:
        server.kill()


@pytest.fixture(params=["fakeredis", "private", "named", "cluster"])
async def store(request, settings_for):
    async with open_redis(await settings_for(request.param)) as redis:
        yield Store(redis)
