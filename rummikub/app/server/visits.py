"""All the open pages, and the round that ends those that are closed, dead or idle."""

import time

from rummikub.app.server.kernels import Kernels
from rummikub.app.server.logs import log
from rummikub.app.server.options import Options
from rummikub.app.server.places import Places
from rummikub.app.server.visit import Visit

MOST_PAGES_EACH = 6


class Visits:
    def __init__(self, kernels: Kernels, options: Options) -> None:
        self._kernels, self._options = kernels, options
        self.places = Places(options.max_visitors)
        self._open: dict[str, Visit] = {}

    def __len__(self) -> int:
        return len(self._open)

    def with_token(self, token: str) -> Visit | None:
        return self._open.get(token)

    def with_kernel(self, kernel_id: str) -> Visit | None:
        found = (v for v in self._open.values() if v.wire and v.wire.kernel_id == kernel_id)
        return next(found, None)

    def open(self, visitor: str, *, counted: bool) -> Visit:
        visit = Visit(visitor, counted=counted, on_end=self._forget)
        if counted:
            self.places.enter(visitor)
        others = [each for each in self._open.values() if each.visitor == visitor]
        if len(others) >= MOST_PAGES_EACH:
            min(others, key=lambda each: each.used).end("idle")
        self._open[visit.token] = visit
        return visit

    def _forget(self, visit: Visit) -> None:
        del self._open[visit.token]
        if visit.counted:
            self.places.leave(visit.visitor, keep=visit.claimed)
        if visit.wire:
            self._kernels.stop(visit.wire)

    async def look_round(self) -> None:
        now, patience = time.monotonic(), self._options.patience
        for visit in list(self._open.values()):
            if visit.wire and not await visit.wire.is_alive():
                log.warning("A page's kernel died. The page will start again.")
                visit.end()
            elif visit.kernel_hangs(now, patience):
                log.warning("A page's kernel stopped answering. The page will start again.")
                visit.end()
            elif visit.browser_is_gone(now, patience):
                visit.end()
            elif visit.is_idle(now, self._options.idle_minutes):
                visit.end("idle")
            for listener in list(visit.listeners.values()):
                listener.beat()

    def end_all(self) -> None:
        for visit in list(self._open.values()):
            visit.end()
