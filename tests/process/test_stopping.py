import pytest

from bot.sandbox import Hang, Slow
from tests.harness.process import Outside, run, started
from tests.harness.world import until

pytestmark = pytest.mark.xdist_group("warm")


@pytest.mark.slow
@pytest.mark.parametrize("fault", [Slow(1), Hang()], ids=repr)
async def test_sigterm_finishes_work_in_hand_and_abandons_what_hangs(tmp_path, telegram, url, warm, fault):
    anna = telegram.add_user("Анна")
    chat = Outside(telegram).private(anna)
    async with started(tmp_path, telegram, url, command=warm) as bot:
        script = telegram.faults.script("sendMessage", fault)
        await chat.say(anna, "/help")
        await until(lambda: script.left == 0)

        bot.process.terminate()

        assert await bot.exit_code() == 0
    assert len(chat.messages) == isinstance(fault, Slow)
    assert "Traceback" not in bot.output
    assert (await run(tmp_path, "backup", "copy", command=warm))[0] == 0
    assert (":replies" in (tmp_path / "copy").read_text()) == isinstance(fault, Hang)


async def test_restore_is_refused_while_the_bot_runs_and_backup_is_not(tmp_path, telegram, url, warm):
    async with started(tmp_path, telegram, url, command=warm):
        assert (await run(tmp_path, "backup", "copy", command=warm))[0] == 0

        code, output = await run(tmp_path, "restore", "copy", "--force", command=warm)

    assert code == 1
    assert "in use by another igroteka" in output
