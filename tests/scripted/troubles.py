"""A server whose notebooks go wrong on purpose, and which waits less than the real one."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from tests.browser.servers import Server

_NOTEBOOKS = {
    "pid": "import os, ipywidgets\nipywidgets.IntText(os.getpid())",
    "broken": "secret_name = 1\nsecret_name / 0",
    "dies": "import os\nos._exit(1)",
    "hangs-once": """
import os, pathlib, time, ipywidgets
note = pathlib.Path("hung.pid")
if not note.exists():
    note.write_text(str(os.getpid()))
    time.sleep(600)
ipywidgets.IntText(os.getpid())
""",
    "slow": """
import os, pathlib, time
pathlib.Path("slow.pid").write_text(str(os.getpid()))
time.sleep(600)
""",
    "handlers": """
import ipywidgets
from rummikub.widgets.part import Part

class Faulty(Part):
    def _receive(self, message):
        raise KeyError("in a part")

def fail(change):
    raise KeyError("in an observer")

part, box = Faulty(), ipywidgets.Checkbox(description="Fail")
box.observe(fail, "value")
box
""",
}
_SERVE = """
import pathlib, sys
sys.modules["rfc3987_syntax"] = None  # as the command does, to start sooner
from rummikub.app.server.launcher import Options, serve
serve(Options(port=int(sys.argv[-1]), notebooks=pathlib.Path(sys.argv[1]), patience=3))
"""


def troubled_server(folder):
    for name, source in _NOTEBOOKS.items():
        nbformat.write(new_notebook(cells=[new_code_cell(source)]), folder / f"{name}.ipynb")
    (folder / "damaged.ipynb").write_text("{")
    return Server(folder, "-c", _SERVE, str(folder))
