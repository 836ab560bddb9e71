"""The other programs that a build runs."""

import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from rummikub.engine.errors import RummikubError

_LAST_LINES = 12


def require_all() -> None:
    if not (find_spec("jupyterlite_core") and find_spec("pip")):
        raise RummikubError(
            "Building the site needs JupyterLite. Install it with:\n"
            '  pip install "rummikub-tutor[site]"'
        )
    if not (shutil.which("node") and shutil.which("npm")):
        raise RummikubError(
            "Building the site needs Node.js, with npm, on the PATH. It is at https://nodejs.org."
        )


def run(program: str, *words: str | Path, failure: str, cwd: Path | None = None) -> None:
    """Is silent unless the program fails. Then `failure` leads the end of what it said."""
    done = subprocess.run(
        [shutil.which(program) or program, *words],  # on Windows, npm is npm.cmd
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said = [f"  {line[:300]}" for line in done.stdout.splitlines() if line.strip()]
        raise RummikubError("\n".join([failure, *said[-_LAST_LINES:]]))
