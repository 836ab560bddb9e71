"""Starting and stopping kernels, through jupyter_client."""

import asyncio
import itertools
import sys
import uuid
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from typing import Any

import zmq
from ipykernel.kernelspec import get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import KernelManager
from jupyter_client.multikernelmanager import AsyncMultiKernelManager
from traitlets import List, Unicode

from rummikub.app.server.forking import ForkingProvisioner, WarmParent
from rummikub.app.server.pacing import Pace
from rummikub.app.server.wire import Wire

_LONGEST_SOCKET_FOLDER = 85  # a Unix socket's whole path has room for 103 bytes on macOS
_CLOSING_SECONDS = 10


class OwnKernel(KernelSpecManager):
    """Ignores installed kernels: a user's "python3" may be a Python without this package."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            argv=[sys.executable, "-m", "rummikub.app.server.kernel_app", "{connection_file}"],
            language="python",
            metadata=get_kernel_dict()["metadata"],  # says whether it can encrypt
        )


class Kernels(AsyncMultiKernelManager):
    warm_parent: WarmParent | None = None
    # Voilà passes this. What a browser may send is narrower, and is in `messages.py`.
    allowed_message_types = List(Unicode())

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._kills = Pace(0.02)
        self._numbers = itertools.count()
        self._chores: set[asyncio.Future[Any]] = set()
        self.context.set(zmq.MAX_SOCKETS, 16_384)
        # A TCP port that is chosen for a kernel may be taken before the kernel binds it.
        short = len(self.connection_dir.encode()) < _LONGEST_SOCKET_FOLDER
        self._unix_sockets = short and sys.platform != "win32"
        if self._unix_sockets:
            # The server connects before a new kernel listens, and by default retries after 100 ms.
            self.context.setsockopt(zmq.RECONNECT_IVL, 10)

    def pre_start_kernel(
        self, kernel_name: str | None, kwargs: Any
    ) -> tuple[KernelManager, str, str]:
        manager, name, kernel_id = super().pre_start_kernel(kernel_name, kwargs)
        manager.autorestart = False  # a fresh kernel would have none of the page's widgets
        if self._unix_sockets:
            manager.transport, manager.cache_ports = "ipc", False
            manager.ip = str(Path(self.connection_dir, str(next(self._numbers))))
        elif hasattr(manager, "transport_encryption") and zmq.has("curve"):
            manager.transport_encryption = "auto"
        if self.warm_parent:
            manager.provisioner = ForkingProvisioner(
                self.warm_parent,
                kernel_id=kernel_id,
                kernel_spec=manager.kernel_spec,
                parent=manager,
            )
        return manager, name, kernel_id

    async def start(self, folder: Path) -> Wire:
        kernel_id = str(uuid.uuid4())
        starting = self._chore(self.start_kernel(kernel_id=kernel_id, cwd=str(folder)))
        try:
            # Cut short, a start could leave a process that nobody knows of.
            await asyncio.shield(starting)
            return Wire(kernel_id, self.get_kernel(kernel_id))
        except BaseException:
            starting.add_done_callback(lambda _: self._chore(self._kill(kernel_id)))
            raise

    def stop(self, wire: Wire) -> None:
        wire.close()
        self._chore(self._kill(wire.kernel_id))

    async def _kill(self, kernel_id: str) -> None:
        """Nothing is lost by it: work is in the browser, and a result is stored before it shows."""
        await self._kills.wait()
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id, now=True)

    def _chore(self, work: Awaitable[Any]) -> asyncio.Future[Any]:
        task = asyncio.ensure_future(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

    async def close(self) -> None:
        """For when each kernel has been told to stop. One that is late ends with its parent."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                while self._chores or len(self):
                    await asyncio.sleep(0.05)
        if self.warm_parent:
            self.warm_parent.close()
