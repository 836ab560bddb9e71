"""The server's line to one kernel. It runs the cells, and then carries the browser's messages."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from rummikub.app.server.messages import Request


class Reply(NamedTuple):
    channel: str
    kind: str
    parts: list[bytes]  # the header, the parent's header, metadata, content, and any buffers

    @property
    def parent(self) -> object:
        return json.loads(self.parts[1]).get("msg_id")

    @property
    def content(self) -> Any:
        return json.loads(self.parts[3])


class Wire:
    """One pair of sockets serves for a kernel's life, so no message falls between two."""

    def __init__(self, kernel_id: str, manager: Any) -> None:
        self.kernel_id, self._manager = kernel_id, manager
        self.listener: Callable[[Reply], None] = lambda _reply: None
        self._streams = {"shell": manager.connect_shell(), "iopub": manager.connect_iopub()}
        for channel, stream in self._streams.items():
            stream.on_recv(partial(self._receive, channel))

    def _receive(self, channel: str, frames: list[bytes]) -> None:
        _, (_signature, *parts) = self._manager.session.feed_identities(frames)
        self.listener(Reply(channel, json.loads(parts[0])["msg_type"], parts))

    def send(self, request: Request) -> str:
        """Returns the id that the replies will have as their `parent`."""
        session = self._manager.session
        # Packed here, since Jupyter's own packer fails on half of a surrogate pair.
        content = json.dumps(request.content).encode()
        message = session.msg(request.kind, content, metadata=request.metadata)
        message["header"].update(request.ids or {})
        session.send(self._streams["shell"], message, buffers=list(request.buffers))
        return str(message["header"]["msg_id"])

    async def is_alive(self) -> bool:
        return bool(await self._manager.is_alive())

    def close(self) -> None:
        for stream in self._streams.values():
            stream.close(linger=0)
