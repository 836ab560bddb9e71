"""Runs in Pyodide: sends widgets' messages as JSON, as a kernel on a server does.

JupyterLite's kernel converts None to `undefined`, which is lost on the way. A trait that is set
to None would stay as it was in the browser.
"""

import json
from typing import Any

import comm
from js import JSON
from pyodide_kernel.comm import Comm


class JsonComm(Comm):  # type: ignore[misc]  # the kernel is installed only in Pyodide
    def publish_msg(self, msg_type: str, data: Any = None, **rest: Any) -> None:
        super().publish_msg(msg_type, JSON.parse(json.dumps(data or {})), **rest)


comm.create_comm = JsonComm
