"""What every widget here shares."""

import logging
from typing import Any

import anywidget

_log = logging.getLogger("rummikub")


class Part(anywidget.AnyWidget):
    """State goes to the browser in traits, and is never read back: a browser can overwrite them.

    What the player did comes back in messages, which `_receive` must check.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._on_message)

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        try:
            self._receive(message if isinstance(message, dict) else {})
        except Exception:
            # Left alone, an exception here would show nowhere.
            # Under `rummikub serve`, the page itself tells of an error that is not `shown`.
            shown = {"shown": type(self)._failed is not Part._failed}
            _log.exception("%s could not handle a message", type(self).__name__, extra=shown)
            self._failed()

    def _receive(self, message: dict[str, Any]) -> None:
        """Acts on a message from the browser."""

    def _failed(self) -> None:
        """Tells the player that `_receive` went wrong."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
