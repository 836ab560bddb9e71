"""The app: Voilà, with the project's template and notebooks."""

import logging
import os
import webbrowser
from pathlib import Path
from threading import Thread
from typing import Any

import tornado.ioloop
import tornado.web
import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from traitlets.config import Config
from voila.app import Voila

from rummikub.app import notebooks
from rummikub.engine.errors import RummikubError
from rummikub.widgets.assets import STATIC

_JUPYTER_DATA = Path(__file__).parent / "jupyter"
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
_LAB_ONLY = "lab-only"
# Trust is about stored outputs, which the app never shows. The other is about Jupyter's default.
_NOISE = ("is not trusted", "websocket_ping_timeout")


class _OwnKernel(KernelSpecManager):
    """Ignores installed kernels: a user's "python3" may be a Python without this package."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class _FrontDoor(tornado.web.RequestHandler):
    def get(self) -> None:
        """The front page or, for a link that carries a position, the sandbox."""
        has_position = self.request.query_arguments.keys() & {"table", "rack"}
        page = f"sandbox.ipynb?{self.request.query}" if has_position else notebooks.FRONT_PAGE
        self.redirect(f"/voila/render/{page}")


def _prepare(handler: tornado.web.RequestHandler, notebook: Any, cwd: str) -> None:
    # Reading the token sets its cookie. Without that, a closing tab may not stop its kernel.
    handler.xsrf_token  # noqa: B018
    notebook.cells = [c for c in notebook.cells if _LAB_ONLY not in c.metadata.get("tags", ())]


class _App(Voila):  # type: ignore[misc]  # Voilà has no types
    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.append(str(STATIC))

    def init_handlers(self) -> list[Any]:
        return [(r"/(?:voila/tree.*)?", _FrontDoor), *super().init_handlers()]

    def listen(self) -> None:
        """As Voilà's own, but on the one port asked for, and with plainer words."""
        try:
            self.app.listen(self.port, self.ip)
        except OSError as error:
            self.stop()
            raise RummikubError(
                f"Cannot listen on {self.ip}, port {self.port}: {error.strerror or error}. "
                "Choose another with --host or --port."
            ) from None
        host = "localhost" if self.ip in ("0.0.0.0", "::", "") else self.ip
        url = f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"
        print(f"Rummikub Tutor is at {url}\nPress Ctrl-C to stop it.", flush=True)
        if self.open_browser:
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        self.ioloop = tornado.ioloop.IOLoop.current()
        try:
            self.ioloop.start()
        except KeyboardInterrupt:
            pass
        finally:
            self.stop()


def serve(host: str, port: int, *, open_browser: bool) -> None:
    paths = [str(_JUPYTER_DATA), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    config = Config()
    config.VoilaConfiguration.update(
        template="rummikub",
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=_EXTENSIONS,
        kernel_spec_manager_class=_OwnKernel,
        prelaunch_hook=_prepare,
    )
    # A phone that closes a tab often says no goodbye.
    config.MappingKernelManager.update(cull_idle_timeout=600, cull_interval=60)
    if hasattr(MappingKernelManager, "transport_encryption") and zmq.has("curve"):
        config.MappingKernelManager.transport_encryption = "auto"  # or each kernel warns of it
    app = _App(config=config, ip=host, port=port, open_browser=open_browser)
    app.log_level = logging.WARNING
    for log in (app.log, logging.getLogger("tornado.general")):
        log.addFilter(lambda record: not any(noise in str(record.msg) for noise in _NOISE))
    app.initialize([str(notebooks.folder())])
    app.start()
