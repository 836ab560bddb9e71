"""What `rummikub serve` can be told."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from rummikub.app import notebooks


@dataclass(frozen=True, kw_only=True)
class Options:
    host: str = "127.0.0.1"
    port: int = 8866
    open_browser: bool = False
    # On Windows, Python's event loop watches 512 sockets at most, and a visitor may use ten.
    max_visitors: int = 40 if sys.platform == "win32" else 100
    idle_minutes: float = 30
    fork: bool = True
    data_dir: Path | None = None
    notebooks: Path = field(default_factory=notebooks.folder)
    patience: float = 30  # seconds that a kernel or a browser may leave a question unanswered
