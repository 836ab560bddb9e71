"""A pupil: joins the class, opens pages, asks for the teacher's news, and moves tiles."""

import asyncio
import itertools
import time
from contextlib import suppress

from benchmarks.load.hosts import Host
from tests.scripted.device import Device
from tests.scripted.tab import Tab

NEWS_SECONDS = 1.5
_numbers = itertools.count(1)


class Pupil:
    def __init__(self, host: Host, *, in_class: bool = True) -> None:
        self.host, self.device = host, Device(host.server.port)
        self.nickname = f"Pupil {next(_numbers)}"
        self.tab = Tab(self.device)
        self._in_class = in_class and host.store is not None
        self._news: asyncio.Task[None] | None = None

    async def open(self, page: str) -> None:
        if self._in_class and not self.device.cookies:
            form = {"code": self.host.group.code, "nickname": self.nickname}
            assert (await self.device.ask("/join", "POST", form)).status == 303
            assert (await self.device.ask("/class")).status == 200
        await self._close_tab()
        self.tab = Tab(self.device)

        def follow_the_class() -> None:
            """The script that does this is at the top of the page."""
            if self._in_class:
                self._news = asyncio.create_task(self._ask_for_news(page))

        await self.tab.open(page, self.host.assets, follow_the_class)

    async def _ask_for_news(self, page: str) -> None:
        while True:
            await self.device.ask(f"/class/news?page={page}")
            await asyncio.sleep(NEWS_SECONDS)

    async def _close_tab(self) -> None:
        if self._news:
            self._news.cancel()
        if self.tab.socket and not self.host.store:
            # Stock Voilà refuses a browser's goodbye for want of this cookie, and keeps the kernel.
            self.device.cookies["_xsrf"] = "00"
            await self.device.ask(f"/voila/api/shutdown/{self.tab.kernel}", "POST", {"_xsrf": "00"})
        self.tab.close()

    async def first_move(self, page: str) -> None:
        await self.open(page)
        await self.tab.move()

    async def play(self, times: list[float]) -> None:
        """Moves and undoes for ever, noting how many milliseconds each takes."""
        while True:
            for step in (lambda: self.tab.act("undo"), self.tab.move):
                start = time.perf_counter()
                await step()
                times.append(1000 * (time.perf_counter() - start))
                await asyncio.sleep(0.2)

    async def solve(self) -> bool:
        """The chapter's first exercise, after one wrong try. True if it was seen accepted."""
        await self.tab.act("end-turn")
        await self.tab.act("undo")
        tile, run = self.tab.view["rack"][0], self.tab.view["sets"][0]["tiles"]
        await self.tab.act("move", tiles=[tile["id"]], to="set", beside=run[2]["id"])
        await self.tab.act("end-turn")
        return bool(self.tab.view["panel"].get("stars"))

    async def leave(self) -> None:
        with suppress(OSError):
            await self._close_tab()
        self.device.close()
