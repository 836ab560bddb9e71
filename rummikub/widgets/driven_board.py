"""The board, shown what a lesson, a puzzle or a worked example wants."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from rummikub.widgets.surface import Surface


class Driver(Protocol):
    def act(self, action: Mapping[str, Any]) -> None: ...

    def view(self) -> dict[str, Any]: ...


class DrivenBoard(Surface):
    def __init__(self, driver: Driver, on_change: Callable[[], None] = lambda: None) -> None:
        self._driver, self._on_change = driver, on_change
        super().__init__()

    def _act(self, action: dict[str, Any]) -> None:
        self._driver.act(action)

    def _look(self) -> dict[str, Any]:
        return self._driver.view()

    def _changed(self) -> None:
        self._on_change()
