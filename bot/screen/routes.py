"""The page, its files, and the stream of frames. They take no input but a link's code."""

import asyncio
import json
from contextlib import suppress
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from aiohttp_sse import EventSourceResponse

from bot.ids import Place
from bot.screen import links
from bot.screen.links import ScreenLink
from bot.screen.page_files import PAGE, page_files
from bot.screen.watching import Screens, TooManyViewers, Watch
from bot.store.client import is_outage
from bot.ui.texts import texts_in

PATH = "/s"
# The page takes a longer silence for a lost connection, and a viewer who has gone is noticed by then.
BEAT_EVERY = 5
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "ttf": "font/ttf",
    "woff2": "font/woff2",
}


def add_screen(server: web.Application, screens: Screens) -> None:
    screen, routes = web.Application(middlewares=[_unless_unavailable]), _Routes(screens)
    screen.add_routes(
        [
            web.get("/static/{name}", routes.static),
            web.get("/{code}", routes.page),
            web.get("/{code}/events", routes.events, allow_head=False),
            web.get("/{code}/picture/{name}", routes.picture),
        ]
    )
    server.add_subapp(urlsplit(screens.services.settings.screen_url).path + PATH, screen)


@web.middleware
async def _unless_unavailable(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        if isinstance(error, TooManyViewers) or is_outage(error):
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "5"}) from None
        raise


class _Routes:
    def __init__(self, screens: Screens) -> None:
        self._screens, self._services = screens, screens.services

    async def static(self, request: web.Request) -> web.Response:
        return self._file(request.match_info["name"])

    async def page(self, request: web.Request) -> web.Response:
        await self._linked(request)
        return self._file(PAGE.name)

    async def picture(self, request: web.Request) -> web.Response:
        """Only the one that is on show."""
        _, link = await self._linked(request)
        name, frame = request.match_info["name"], await self._screens.frame(link.code)
        is_shown = frame and frame.get("show", {}).get("picture") == name
        if not (is_shown and (jpeg := (await self._services.store.pictures.read([name])).get(name))):
            raise web.HTTPNotFound
        headers = HEADERS | {"Cache-Control": "private, max-age=3600"}
        return web.Response(body=jpeg, content_type="image/jpeg", headers=headers)

    async def events(self, request: web.Request) -> web.StreamResponse:
        async with self._screens.viewing(*await self._linked(request)) as (watch, changed):
            stream = EventSourceResponse(headers=HEADERS, send_timeout=3 * BEAT_EVERY)
            with suppress(ConnectionError, TimeoutError):
                await stream.prepare(request)
                async with stream:
                    await self._send_frames(stream, watch, changed)
        return stream

    async def _send_frames(self, stream: EventSourceResponse, watch: Watch, changed: asyncio.Event) -> None:
        while stream.is_connected():
            if not await _is_set_soon(changed):
                await stream.send("", event="beat")
            elif watch.frame is None:
                await stream.send("", event="gone")
                return
            else:
                await stream.send(json.dumps(watch.frame | {"now": self._services.now()}, ensure_ascii=False))

    async def _linked(self, request: web.Request) -> tuple[Place, ScreenLink]:
        services, code = self._services, links.code_in(request.match_info["code"])
        if (found := await links.find(services, code) if code else None) is None:
            raise web.HTTPNotFound(text=texts_in(services.settings.default_language).label("screen-gone"))
        return found

    def _file(self, name: str) -> web.Response:
        if (content := page_files(self._services.features).get(name)) is None:
            raise web.HTTPNotFound
        kind = _TYPES[name.rpartition(".")[2]]
        caching = "max-age=604800" if kind.startswith("font") else "no-cache"
        return web.Response(body=content, content_type=kind, headers=HEADERS | {"Cache-Control": caching})


async def _is_set_soon(event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(BEAT_EVERY):
            await event.wait()
    was_set = event.is_set()
    event.clear()
    return was_set
