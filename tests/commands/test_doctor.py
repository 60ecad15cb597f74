import asyncio
import time

import pytest

from bot.commands import doctor
from bot.settings import Settings
from bot.store import private
from bot.store.backup_folder import BackupFolder
from bot.store.keys import ChatKeys
from bot.store.opening import open_redis
from bot.store.store import Store
from tests.harness import process
from tests.harness.servers import DURABLE, RedisServer, free_port, need_redis_server
from tests.harness.web import by_webhook
from tests.harness.world import until


@pytest.fixture
def redis(tmp_path):
    need_redis_server()
    with RedisServer(tmp_path, *DURABLE) as server:
        yield server


@pytest.fixture
def examine(redis, capsys):
    """Returns the exit code and the faults, by subject."""

    async def examine_(world, chat=None, **settings):
        wiring = {"bot_token": world.telegram.token, "telegram_api_url": world.url, "redis_url": redis.url}
        code = await doctor.run(Settings(pacing=False, **wiring | settings), chat)
        lines = capsys.readouterr().out.splitlines()
        return code, dict(line[6:].split(": ", 1) for line in lines if line.startswith("FAULT"))

    return examine_


@pytest.mark.slow
@pytest.mark.xdist_group("warm")
async def test_beside_a_running_bot_it_tries_every_message_takes_no_update_and_leaves_nothing(
    world, redis, tmp_path, warm
):
    group = world.group(world.people(1))
    await until(lambda: world.telegram.updates.polling)
    before = len(world.telegram.calls)
    wiring = {"BOT_TOKEN": world.telegram.token, "TELEGRAM_API_URL": world.url, "REDIS_URL": redis.url}
    wiring |= {"PACING": "false", "ADMIN_IDS": 1}

    code, output = await process.run(tmp_path, "doctor", "--chat", group.chat.id, command=warm, **wiring)

    assert (code, [line[:2] for line in output.splitlines()]) == (0, ["ok"] * 12 + ["no"] * 2)
    assert group.messages == []
    calls = world.telegram.calls[before:]
    assert all(call.status == 200 for call in calls)
    assert {call.method for call in calls} - {"getUpdates"} == {
        *("getMe", "getWebhookInfo", "sendMessage", "sendPhoto", "sendDocument", "deleteMessage"),
        *("editMessageText", "editMessageCaption", "editMessageMedia", "editMessageReplyMarkup"),
        *("getFile", "download", "getChat", "getChatAdministrators", "getChatMember"),
    }


@pytest.mark.parametrize("token", [None, "42:WRONG"])
async def test_a_bad_token_is_a_fault_and_is_not_printed(world, examine, token):
    code, faults = await examine(world, bot_token=token)

    assert (code, list(faults)) == (1, ["token"])
    assert "@BotFather" in faults["token"]
    assert "WRONG" not in faults["token"]


async def test_missing_rights_are_named_by_kind_of_message(world, examine):
    group = world.group(world.people(1))
    group.chat.bot_can_post_photos = group.chat.bot_can_post_files = world.telegram.joins_groups = False

    code, faults = await examine(world, group.chat.id)

    assert (code, list(faults), group.messages) == (
        1,
        ["groups", "picture", "question's picture", "file"],
        [],
    )


async def test_a_webhook_is_checked_against_the_settings_and_by_its_last_error(open_world, examine):
    webhook = by_webhook()
    world = await open_world(**webhook)
    assert await examine(world, **webhook) == (0, {})
    assert "WEBHOOK_URL is not" in (await examine(world))[1]["webhook"]
    world.time, world.telegram.webhook.cut = time.time(), True
    anna = world.person()
    world.telegram.say(anna, world.telegram.private_chat(anna), "/start")
    await until(lambda: world.telegram.webhook.last_error)

    assert "Connection failed" in (await examine(world, **webhook))[1]["webhook"]


@pytest.mark.parametrize(
    ("name", "value", "mend"),
    [
        ("appendonly", "no", "appendonly yes"),
        ("maxmemory-policy", "volatile-lru", "noeviction"),
        ("maxmemory", 1, "no writes"),
    ],
)
async def test_a_store_that_can_lose_or_refuse_data_is_a_fault(world, examine, redis, name, value, mend):
    redis.ask("CONFIG", "SET", name, value)

    code, faults = await examine(world)

    assert (code, mend in faults["store"]) == (1, True)


async def test_the_store_without_redis_is_no_fault(world, examine, tmp_path, monkeypatch):
    monkeypatch.setattr(private, "find_server", lambda: None)
    async with open_redis(Settings(data_dir=tmp_path / "data")):
        pass

    code, faults = await examine(world, redis_url=None, data_dir=tmp_path / "data")

    assert (code, faults) == (0, {})


async def test_in_private_it_tries_the_keyboard_and_takes_it_away(world, examine):
    chat = world.private(anna := world.person())
    await chat.say(anna, "/start")

    assert await examine(world, anna.id) == (0, {})

    markups = [call.params.get("reply_markup") for call in world.calls("sendMessage")[-2:]]
    assert ("request_poll" in str(markups[0]), "remove_keyboard" in str(markups[1])) == (True, True)
    assert len(chat.messages) == 1


@pytest.mark.parametrize(
    ("hours", "damaged", "fault"), [(23, False, ""), (26, False, "26 h old"), (1, True, "cut short")]
)
async def test_the_newest_backup_must_be_recent_and_whole(
    world, examine, redis, tmp_path, hours, damaged, fault
):
    folder = BackupFolder(tmp_path / "backups")
    async with open_redis(Settings(redis_url=redis.url)) as client:
        await folder.add(Store(client), (), time.time() - hours * 3600)
    if damaged:
        file = folder.backups()[0].path
        await asyncio.to_thread(file.write_bytes, file.read_bytes().rpartition(b'{"keys')[0])

    code, faults = await examine(world, backup_dir=folder.path)

    assert (code, fault in faults.get("backups", "")) == (bool(fault), True)


async def test_a_backup_folder_that_cannot_be_written_is_a_fault(world, examine, tmp_path):
    (tmp_path / "file").touch()

    assert "BACKUP_DIR" in (await examine(world, backup_dir=tmp_path / "file"))[1]["backups"]


async def test_the_public_address_must_lead_to_the_big_screen(open_world, examine):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    world = await open_world(public_url=f"{address}/games", http_port=port)

    assert await examine(world, public_url=f"{address}/games") == (0, {})
    assert "answers 404" in (await examine(world, public_url=address))[1]["big screen"]
    await world.stop()
    assert "cannot be reached" in (await examine(world, public_url=f"{address}/games"))[1]["big screen"]


async def test_it_creates_no_folder_and_knows_a_later_format(world, examine, redis, tmp_path):
    await examine(world, redis_url=None, data_dir=tmp_path / "typo")
    await examine(world, backup_dir=tmp_path / "typo")
    redis.ask("HSET", ChatKeys(0).about, "format", "1:99")

    assert not (tmp_path / "typo").exists()
    assert "format 99" in (await examine(world))[1]["store"]
