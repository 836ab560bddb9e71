"""Python's way to the page's URL and the browser's storage."""

from collections.abc import Callable
from typing import Any, NamedTuple

import traitlets

from rummikub.widgets.assets import script, styles
from rummikub.widgets.part import Part


class Arrival(NamedTuple):
    query: str
    saved: str
    reloaded: bool  # this tab has been on this page before, so `saved` is newer than `query`


class Bridge(Part):
    """Cells have all run before a widget renders, so `on_arrival` is called later, and once."""

    _esm = script("bridge.js")
    # Every page has one bridge, so it carries the page's style.
    _css = styles("page", "form")

    _key = traitlets.Unicode().tag(sync=True)
    _kept = traitlets.Unicode().tag(sync=True)

    def __init__(self, key: str, on_arrival: Callable[[Arrival], None]) -> None:
        super().__init__(_key=f"rummikub-tutor:{key}")
        self._on_arrival = on_arrival
        self.arrived = False

    def receive(self, message: dict[str, Any]) -> None:
        query, saved = message.get("query"), message.get("saved")
        if not self.arrived and isinstance(query, str) and isinstance(saved, str):
            self.arrived = True
            self._on_arrival(Arrival(query, saved, message.get("reloaded") is True))

    def keep(self, text: str) -> None:
        # Before arrival, this would overwrite what has not been read yet.
        if self.arrived:
            self._kept = text

    def set_aside(self) -> None:
        """Copies what was saved to a key of its own, before it is written over."""
        self.send({"setAside": True})
