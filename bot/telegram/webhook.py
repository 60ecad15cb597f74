"""Updates by webhook: 200 is sent only once the effect is stored."""

import asyncio
import json
from hmac import compare_digest
from urllib.parse import urlsplit

from aiogram.methods import SetWebhook
from aiohttp import web

from bot.telegram.api import Api
from bot.telegram.intake import Intake
from bot.telegram.requests import KINDS

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
MAX_BODY = 1024 * 1024
PATIENCE = 20
PROBE_EVERY = 5


class Webhook:
    def __init__(self, api: Api, intake: Intake, url: str, secret: str) -> None:
        self._api = api
        self._intake = intake
        self._url = url
        self._secret = secret
        self._open = True
        self.reachable = True

    @property
    def path(self) -> str:
        return urlsplit(self._url).path or "/"

    async def prepare(self) -> None:
        await self._api.call(
            SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=KINDS, max_connections=100)
        )

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not compare_digest(offered, self._secret.encode()):
            return web.Response(status=403)
        if not self._open:
            return web.Response(status=503)
        try:
            raw = json.loads(await request.clone(client_max_size=MAX_BODY).read())
        except (ValueError, RecursionError):
            raw = None
        if not isinstance(raw, dict):
            return web.Response(status=400)
        task = self._intake.submit(raw)
        if task:
            await asyncio.wait([task], timeout=PATIENCE)
            if not task.done() or task.cancelled():
                return web.Response(status=503)
        return web.Response()

    async def run(self) -> None:
        """No updates may mean a quiet hour or a cut line, and only asking tells which."""
        try:
            while True:
                self.reachable = await self._api.answers()
                await asyncio.sleep(PROBE_EVERY if self.reachable else 0.5)
        finally:
            self._open = False

    async def close(self) -> None:
        """The webhook stays set: other replicas may be serving it."""
