"""One open page: its kernel, its sockets, and how long each has been quiet."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Literal, Protocol

from rummikub.app.server.messages import Request
from rummikub.app.server.wire import Reply, Wire

# A page starts itself again when it is "lost", and waits to be asked when it is "idle".
Ending = Literal["lost", "idle"]
_UNCLAIMED_SECONDS = 6
_LOADING_PATIENCE = 6  # times the usual, since a class shares its Wi-Fi to fetch the scripts


class Listener(Protocol):
    def beat(self) -> None:
        """Called every second."""

    def hear(self, reply: Reply) -> None: ...

    def end(self, why: Ending) -> None: ...


class Visit:
    def __init__(self, visitor: str, *, counted: bool, on_end: Callable[["Visit"], None]) -> None:
        self.visitor, self.counted, self._on_end = visitor, counted, on_end
        self.token = secrets.token_urlsafe(16)
        self.building: asyncio.Future[str] | None = None
        self.wire: Wire | None = None
        self.listeners: dict[str, Listener] = {}
        self.ended = False
        self.claimed = False  # by a browser, as opposed to a crawler or a link's preview
        self.used = self._built = self._browser_heard = time.monotonic()
        self._kernel_asked: float | None = None

    def begin(self, wire: Wire) -> None:
        self.wire, wire.listener = wire, self._hear
        self.used = self._built = time.monotonic()

    def claim(self, role: str, listener: Listener) -> bool:
        if self.ended or role in self.listeners:
            return False
        self.listeners[role], self.claimed = listener, True
        self.browser_answered()
        return True

    def browser_answered(self) -> None:
        self._browser_heard = time.monotonic()

    def send(self, request: Request) -> None:
        if self.wire and not self.ended:
            self.used = self._browser_heard = time.monotonic()
            self._kernel_asked = self._kernel_asked or self.used
            self.wire.send(request)

    def _hear(self, reply: Reply) -> None:
        self._kernel_asked = None
        for listener in list(self.listeners.values()):
            listener.hear(reply)

    def is_idle(self, now: float, minutes: float) -> bool:
        """Only what the browser sends counts, since a kernel may keep a clock ticking."""
        return self.wire is not None and now - self.used > 60 * minutes

    def kernel_hangs(self, now: float, patience: float) -> bool:
        return self._kernel_asked is not None and now - self._kernel_asked > patience

    def browser_is_gone(self, now: float, patience: float) -> bool:
        if not self.claimed:
            return self.wire is not None and now - self._built > _UNCLAIMED_SECONDS
        loading = self.wire is not None and "kernel" not in self.listeners
        never_loaded = loading and now - self._built > _LOADING_PATIENCE * patience
        return never_loaded or now - self._browser_heard > patience

    def end(self, why: Ending = "lost") -> None:
        if not self.ended:
            self.ended = True
            if self.building:
                self.building.cancel()
            self._on_end(self)
            listeners, self.listeners = self.listeners, {}
            for listener in listeners.values():
                listener.end(why)
