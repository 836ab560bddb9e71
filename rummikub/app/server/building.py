"""Running a notebook's cells in a new kernel: a few pages at a time, and again if one hangs."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rummikub.app.server.kernels import Kernels
from rummikub.app.server.logs import log
from rummikub.app.server.messages import Request
from rummikub.app.server.wire import Reply, Wire

_ATTEMPTS = 2
_SHOWN = ("execute_result", "display_data")


class NoAnswerError(Exception):
    """A kernel died or hung before its page was ready."""


class Builder:
    def __init__(self, kernels: Kernels, folder: Path, patience: float) -> None:
        self._kernels, self._folder, self._patience = kernels, folder, patience
        # More builds than cores would finish no sooner, and would stall those who are playing.
        self._turns = asyncio.Semaphore(min(os.cpu_count() or 1, 4))

    async def build(self, cells: list[Any], take_over: Callable[[Wire], None]) -> str:
        """Gives each code cell its outputs, hands the kernel over, and returns its id."""
        async with self._turns:
            for attempt in range(1, _ATTEMPTS + 1):
                try:
                    wire = await self._attempt(cells, attempt * self._patience)
                except (TimeoutError, NoAnswerError):
                    log.warning(
                        "A page's kernel did not answer (try %d of %d).", attempt, _ATTEMPTS
                    )
                else:
                    take_over(wire)
                    return wire.kernel_id
        raise NoAnswerError

    async def _attempt(self, cells: list[Any], seconds: float) -> Wire:
        wire = await self._kernels.start(self._folder)
        try:
            async with asyncio.timeout(seconds):
                await _Run(wire).all([cell for cell in cells if cell["cell_type"] == "code"])
        except BaseException:
            self._kernels.stop(wire)
            raise
        return wire


class _Run:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._replies: asyncio.Queue[Reply] = asyncio.Queue()
        wire.listener = self._replies.put_nowait

    async def all(self, cells: list[Any]) -> None:
        for cell in cells:
            cell["outputs"] = []
        await self._until_heard()
        for cell in cells:
            if not await self._cell(cell):
                cell["outputs"].append({"output_type": "error"})
                break

    async def _until_heard(self) -> None:
        """What a kernel publishes before the server's subscription reaches it is lost."""
        self._wire.send(Request("kernel_info_request", {}))
        while (await self._next()).channel != "iopub":
            await asyncio.sleep(0.01)
            self._wire.send(Request("kernel_info_request", {}))

    async def _cell(self, cell: Any) -> bool:
        content = {"code": cell["source"], "silent": False, "store_history": False}
        asked = self._wire.send(Request("execute_request", content | {"allow_stdin": False}))
        status, idle = None, False
        while not (status and idle):
            reply = await self._next()
            if reply.parent != asked:
                continue
            if reply.kind in _SHOWN:
                cell["outputs"].append(reply.content | {"output_type": reply.kind})
            elif reply.kind == "execute_reply":
                status = reply.content["status"]
            elif reply.kind == "status":
                idle = reply.content["execution_state"] == "idle"
        return bool(status == "ok")

    async def _next(self) -> Reply:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(0.5):
                    return await self._replies.get()
            if not await self._wire.is_alive():
                raise NoAnswerError
