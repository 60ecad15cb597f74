import asyncio
import json
from contextlib import suppress
from hashlib import sha256
from random import Random

import pytest

from bot.commands import backup as archive
from bot.runtime.errors import OperatorError
from bot.settings import Settings
from bot.store import backup
from bot.store.in_process import memory_redis
from bot.store.opening import open_redis
from tests.harness import packs, players
from tests.harness.damage import damaged, seeds
from tests.harness.released import RELEASED
from tests.harness.world import World


@pytest.fixture
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("backups") / "igroteka.backup"


@pytest.mark.parametrize(
    ("source", "target"),
    [("fakeredis", "private"), ("private", "named"), ("named", "cluster"), ("cluster", "fakeredis")],
)
async def test_a_running_bots_game_and_packs_move_to_another_kind_of_store(
    settings_for, file, source, target
):
    old, new = await settings_for(source), await settings_for(target)
    async with open_redis(old) as redis, World(redis) as world:
        people, operator = world.people(2), world.operator()
        group, chat = world.group(people), world.private(operator)
        await packs.add(chat, operator, packs.words())
        await group.start("/zelen", people)
        await players.take_a_card(group)
        state = await group.state()
        async with asyncio.timeout(20):
            # The file behind fakeredis is up to a second old.
            while await archive.back_up(old, file) and '\\"ask\\":2,\\"asked_at' not in file.read_text():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await world.stop()

        await archive.restore(new, file, force=False)
        async with open_redis(new) as world.redis:
            await world.start()
            await world.settle()
            assert await group.state() == state
            await world.wait(61)
            assert (await group.table()).ask == 3
            await players.play_zelen(group)
            await chat.start("/wonder", [operator])
            assert await players.the_word(chat) in packs.WORDS
            await world.stop()


@pytest.fixture
async def filled(settings_for, file):
    """A store that has changed since its backup was taken."""
    settings = await settings_for("fakeredis")
    async with open_redis(settings) as redis:
        await redis.set("ig1:{0}:chat:0:note:a", "backed up", ex=500)
    await archive.back_up(settings, file)
    async with open_redis(settings) as redis:
        await redis.mset({"ig1:{0}:chat:0:note:b": "later", "another-program": "its own"})
    return settings


def sealed(*lines):
    """A backup with the checksum of whatever these lines are, as after an edit."""
    trailer = {"keys": len(lines), "sha256": sha256("".join(map(str.strip, lines)).encode()).hexdigest()}
    return "\n".join(['{"igroteka": "backup", "format": 1}', *lines, json.dumps(trailer)])


async def values(settings):
    async with open_redis(settings) as redis:
        return sorted(await redis.mget(await redis.keys("*")))


async def test_restore_refuses_to_overwrite_unless_told_to(filled, file):
    with pytest.raises(OperatorError, match="--force"):
        await archive.restore(filled, file, force=False)
    assert await values(filled) == ["backed up", "its own", "later"]

    await archive.restore(filled, file, force=True)

    assert await values(filled) == ["backed up", "its own"]
    assert 400_000 < json.loads(file.read_text().splitlines()[1])[2] <= 500_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.rpartition('{"keys')[0], "cut short"),
        (lambda text: text[:60], "damaged at line 2"),
        (lambda text: text.replace("backed up", "tampered"), "checksum"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "upgrade"),
        (lambda text: "", "not a backup"),
        (lambda text: "[1]", "not a backup"),
        (lambda text: "[" * 5000, "not a backup"),
        (lambda text: text.replace('{"keys', '{"a": ' + "[" * 5000), "damaged at line 3"),
        (lambda text: text + text, "goes on after its checksum, at line 4"),
        (lambda text: sealed('["ig1:a", "string", null, []]'), "damaged at line 2"),
        (lambda text: sealed('["ig1:a", "hash", null, ["field"]]'), "damaged at line 2"),
        (lambda text: sealed('["ig1:a", "zset", null, ["member", "nan"]]'), "damaged at line 2"),
        (lambda text: sealed(f'["ig1:a", "list", {2**63}, ["item"]]'), "damaged at line 2"),
        (lambda text: sealed('["ig1:{0}:chat:0:errands", "hash", null, ["job", ""]]'), "damaged at line 2"),
    ],
)
async def test_a_damaged_backup_changes_nothing(filled, file, damage, cause):
    file.write_text(damage(file.read_text()))

    with pytest.raises(OperatorError, match=cause):
        await archive.restore(filled, file, force=True)

    assert await values(filled) == ["backed up", "its own", "later"]


@pytest.mark.usefixtures("memory_cap")
def test_damage_to_a_backup_is_found_unless_it_changes_no_key(file):
    whole = (RELEASED / "format-2.backup").read_bytes()
    for seed in seeds(100):
        file.write_bytes(data := damaged(whole, Random(seed)))
        with suppress(OperatorError):
            backup.verify(file)
            assert keys_in(data) == keys_in(whole), seed


def keys_in(data):
    return [line.strip() for line in data.split(b"\n") if line.strip()][1:-1]


@pytest.mark.usefixtures("memory_cap")
async def test_a_backup_that_passes_its_check_restores_whatever_was_edited_in_it(file):
    lines = [line for line in keys_in((RELEASED / "format-2.backup").read_bytes()) if len(line) < 400]
    restored = 0
    async with memory_redis() as redis:
        for seed in seeds(300):
            luck = Random(seed)
            file.write_bytes(sealed(damaged(luck.choice(lines), luck).decode(errors="replace")).encode())
            try:
                backup.verify(file)
            except OperatorError:
                continue
            restored += await backup.restore(redis, file, ["clock"], overwrite=True)
    assert restored > 10


@pytest.mark.parametrize("newline", [b"\r\n", b"\n\n"])
async def test_a_backup_that_passed_through_an_editor_restores(filled, file, newline):
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", newline))

    assert "Restored 1 keys" in await archive.restore(filled, file, force=True)


async def test_a_mistyped_folder_does_not_replace_a_backup_with_an_empty_one(filled, file, tmp_path):
    before = file.read_bytes()

    with pytest.raises(OperatorError, match="nothing to back up"):
        await archive.back_up(Settings(data_dir=tmp_path / "typo"), file)

    assert file.read_bytes() == before


async def test_a_backup_replaces_only_a_backup_or_an_empty_file(filled, file):
    await archive.back_up(filled, file)
    assert "later" in file.read_text()

    file.write_text("BOT_TOKEN=1:secret")
    with pytest.raises(OperatorError, match="is not replaced"):
        await archive.back_up(filled, file)
    assert file.read_text() == "BOT_TOKEN=1:secret"

    file.write_text("")
    await archive.back_up(filled, file)
    backup.verify(file)
