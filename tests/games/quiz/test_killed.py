import asyncio

import pytest

from bot.sandbox import Telegram, serve
from tests.harness import kinds
from tests.harness.hall import Hall
from tests.harness.process import started
from tests.harness.quiz import is_open
from tests.harness.room import button
from tests.harness.servers import DURABLE, RedisServer, need_redis_server
from tests.harness.wording import says
from tests.harness.world import until


@pytest.mark.slow
async def test_kill_9_in_the_middle_of_a_burst_loses_no_answer_and_doubles_none(tmp_path):
    need_redis_server()
    telegram = Telegram(flood_limits=False)
    hall = Hall(telegram, 400)
    with RedisServer(tmp_path, *DURABLE) as redis:
        async with serve(telegram) as url:
            async with started(tmp_path, telegram, url, REDIS_URL=redis.url) as bot:
                await hall.start()
                await until(lambda: is_open(hall.last))
                presses = [telegram.press(each, hall.last, hall.last.buttons[0].data) for each in hall.people]
                await asyncio.wait_for(presses[50].answered.wait(), 20)
                bot.process.kill()
            assert not presses[-1].answered.is_set()

            async with started(tmp_path, telegram, url, REDIS_URL=redis.url):
                await hall.closes()

    assert says(hall.last.text, "quiz-right-answers", answered=400)


@pytest.mark.slow
async def test_kill_9_in_the_middle_of_composed_answers_loses_no_key_and_doubles_none(tmp_path):
    need_redis_server()
    telegram = Telegram(flood_limits=False)
    hall = Hall(telegram, 150)
    with RedisServer(tmp_path, *DURABLE) as redis:
        async with serve(telegram) as url:
            async with started(tmp_path, telegram, url, REDIS_URL=redis.url) as bot:
                await hall.upload(kinds.file_of(kinds.QUESTIONS["number"] | {"answer": 112}))
                await hall.start()
                question = hall.last
                keys = [button(question, label).data for label in ("1", "1", "7", "⌫", "2")]
                presses = [telegram.press(each, question, key) for key in keys for each in hall.people]
                await asyncio.wait_for(presses[250].answered.wait(), 20)
                bot.process.kill()
            assert not presses[-1].answered.is_set()

            async with started(tmp_path, telegram, url, REDIS_URL=redis.url):
                await until(lambda: says(question.text, "quiz-right-answers"), patience=60)

    assert says(question.text, "quiz-right-answers", right=150, answered=150)
