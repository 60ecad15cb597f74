import sys

import pytest

from tests.harness.process import Outside, play_zelen_by_sight, run, started
from tests.harness.servers import free_port, need_redis_server
from tests.harness.world import until

pytestmark = pytest.mark.xdist_group("warm")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"BOT_TOKEN": "very-secret"}, "BOT_TOKEN: malformed"),
        ({"BOT_TOKEN": "42:very-secret-but-revoked"}, "rejected BOT_TOKEN"),
        ({"TURN_SECONDS": "soon"}, "TURN_SECONDS"),
        ({"REDIS_URL": "redis://:very-secret@127.0.0.1:{port}"}, "cannot use Redis at 127.0.0.1"),
        ({"TELEGRAM_API_URL": "http://127.0.0.1:{port}"}, "cannot reach Telegram"),
    ],
)
async def test_a_start_that_cannot_work_ends_with_one_line(tmp_path, telegram, url, warm, settings, cause):
    given = {name: value.format(port=free_port()) for name, value in settings.items()}

    code, output = await run(
        tmp_path, command=warm, **{"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url, **given}
    )

    assert code == 1
    (line,) = [line for line in output.splitlines() if "Store:" not in line]
    assert cause in line
    assert "very-secret" not in output


async def test_help_does_not_import_aiogram(tmp_path):
    code, output = await run(tmp_path, "--help", PYTHONPROFILEIMPORTTIME=1)

    assert code == 0
    assert "bot.settings" in output
    assert "aiogram" not in output


@pytest.mark.slow
@pytest.mark.parametrize("store", ["a private", "fakeredis"])
async def test_a_game_goes_on_after_the_process_is_killed(tmp_path, telegram, url, warm, store):
    if store == "a private":
        need_redis_server()
    settings = {"PATH": tmp_path} if store == "fakeredis" else {}
    anna, boris = people = [telegram.add_user("Анна"), telegram.add_user("Борис")]
    group = Outside(telegram).group(people)
    async with started(tmp_path, telegram, url, command=warm, **settings) as bot:
        assert f"Store: {store}" in bot.output.splitlines()[0]
        await group.say(anna, "/zelen")
        await until(lambda: group.messages)
        await group.press(boris, "button-sit")
        await group.press(anna, "button-start")
        seen = await play_zelen_by_sight(group, moves=5)
    if sys.platform == "linux":
        await until(lambda: not (tmp_path / "data" / "redis.sock").exists())

    async with started(tmp_path, telegram, url, command=warm, **settings):
        await play_zelen_by_sight(group, moves=7, seen=seen)
        await until(lambda: "рынок закрыт" in group.text)
