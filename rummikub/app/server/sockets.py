"""A page's two websockets. When either closes, its visit is over."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial

from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from rummikub.app.server import messages
from rummikub.app.server.visit import Ending, Visit
from rummikub.app.server.visits import Visits
from rummikub.app.server.wire import Reply

_SECONDS_A_MESSAGE = 0.005
_BYTES_A_SECOND = 2_000_000
_BURST_SECONDS = 2
_MOST_UNSENT = 16_000_000


class _Socket(WebSocketHandler):
    _visit: Visit | None = None
    _unsent = 0

    def initialize(self, visits: Visits) -> None:
        self._visits = visits

    def check_origin(self, origin: str) -> bool:
        """The address holds a secret that only the page knows, and a proxy may change `Host`."""
        return True

    def _claim(self, visit: Visit | None, role: str) -> None:
        self.set_nodelay(True)
        if visit and visit.claim(role, self):
            self._visit = visit
        else:
            self.end("lost")

    def _say(self, message: str | bytes) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(message, binary=isinstance(message, bytes))
            self._unsent += len(message)
            sending.add_done_callback(partial(self._sent, len(message)))
        if self._unsent > _MOST_UNSENT and self._visit:
            self._visit.end()  # it asks and never reads

    def _sent(self, size: int, sending: asyncio.Future[None]) -> None:
        self._unsent -= size
        if not sending.cancelled():
            sending.exception()  # a write that fails is followed by `on_close`, and needs no log

    def beat(self) -> None:
        with suppress(WebSocketClosedError):
            self.ping()

    def on_pong(self, data: bytes) -> None:
        if self._visit:
            self._visit.browser_answered()

    def hear(self, reply: Reply) -> None:
        raise NotImplementedError

    def end(self, why: Ending) -> None:
        self._visit = None
        self.close(1000, why)

    def on_close(self) -> None:
        if self._visit:
            self._visit.end()


class Lifeline(_Socket):
    """Opened before the page's scripts load. It tells the page how things stand."""

    def open(self, *args: str, **kwargs: str) -> None:
        self._claim(self._visits.with_token(args[0]), "lifeline")

    def on_message(self, message: str | bytes) -> None:
        """A page has nothing to say here."""

    def beat(self) -> None:
        super().beat()
        self._say("beat")  # a page's script cannot see pings

    def hear(self, reply: Reply) -> None:
        if reply.kind == "error":
            self._say("error")

    def end(self, why: Ending) -> None:
        self._say(why)
        super().end(why)


class KernelSocket(_Socket):
    """Jupyter's protocol, for the messages that `messages.py` lets through."""

    _busy_until = 0.0

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return messages.PROTOCOL if messages.PROTOCOL in subprotocols else None

    def open(self, *args: str, **kwargs: str) -> None:
        self._claim(self._visits.with_kernel(args[0]), "kernel")

    async def on_message(self, message: str | bytes) -> None:
        if self._visit and (request := messages.read(message)):
            self._visit.send(request)
        # Tornado reads no more until this returns, so a flood waits in the sender's own buffer.
        now = time.monotonic()
        cost = _SECONDS_A_MESSAGE + len(message) / _BYTES_A_SECOND
        self._busy_until = max(self._busy_until, now) + cost
        if (wait := self._busy_until - now - _BURST_SECONDS) > 0:
            await asyncio.sleep(wait)

    def hear(self, reply: Reply) -> None:
        if reply.kind not in messages.TO_BROWSER:
            return
        if self.selected_subprotocol:
            self._say(serialize_msg_to_ws_v1(reply.parts, reply.channel))  # type: ignore[no-untyped-call]
        else:
            keys = ("header", "parent_header", "metadata", "content")
            message = dict(zip(keys, map(json.loads, reply.parts), strict=False))
            self._say(json.dumps(message | {"channel": reply.channel, "msg_type": reply.kind}))
