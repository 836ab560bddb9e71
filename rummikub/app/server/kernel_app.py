"""The inside of a page's kernel: IPython's, less what only a person at a prompt would use."""

import logging
import os
import sys
from pathlib import Path
from typing import Any

import ipywidgets
from ipykernel.ipkernel import IPythonKernel
from ipykernel.kernelapp import IPKernelApp
from ipykernel.zmqshell import ZMQInteractiveShell
from traitlets import Type
from traitlets.config import Config

from rummikub.app.server.logs import log, log_to_terminal

# No page can start the debugger, which is slow to load. This makes its import fail.
sys.modules["debugpy"] = None  # type: ignore[assignment]


class _Shell(ZMQInteractiveShell):
    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        """Cells and widgets' observers fail to here. IPython would send the source to the page."""
        log.error("A page's code failed", exc_info=exc_tuple or True)


class _Kernel(IPythonKernel):
    shell_class = Type(_Shell)


class _App(IPKernelApp):
    def init_heartbeat(self) -> None:
        """The server watches the process, so the heartbeat's three threads are not needed."""

    def load_config_file(self, *args: Any, **kwargs: Any) -> None:
        """A user's own IPython settings are not for their visitors."""


class _TellThePage(logging.Handler):
    """Says that there was an error, and no more, unless a widget is showing it already."""

    def __init__(self, app: IPKernelApp) -> None:
        super().__init__(logging.ERROR)
        self._app = app

    def emit(self, record: logging.LogRecord) -> None:
        if not getattr(record, "shown", False):
            content = {"ename": "Error", "evalue": "", "traceback": []}
            self._app.session.send(self._app.iopub_socket, "error", content)


def run(connection_file: str, parent: int) -> None:
    """Returns only when the kernel is done. It ends by itself when `parent` does."""
    if sys.platform != "win32" and os.getppid() != parent:
        return
    log_to_terminal()
    logging.getLogger("Comm").setLevel(logging.ERROR)  # it warns of every page's closed comm
    os.environ["IPYTHONDIR"] = str(Path(connection_file).parent)  # none of the user's own scripts
    config = Config()
    config.HistoryManager.enabled = False  # or every kernel would queue for one SQLite file
    app = _App.instance(
        config=config,
        kernel_class=_Kernel,
        connection_file=connection_file,
        parent_handle=parent,
        outstream_class=None,  # what is printed goes to the terminal
        exec_PYTHONSTARTUP=False,
    )
    app.initialize([])  # type: ignore[no-untyped-call]
    # ipywidgets does this on import, but only if there is a kernel by then.
    ipywidgets.register_comm_target()
    logging.getLogger().addHandler(_TellThePage(app))
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    run(sys.argv[1], int(os.environ["JPY_PARENT_PID"]))
