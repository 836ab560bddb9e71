"""What the whole class may see: the way to join, or a pupil's table with no name on it."""

from typing import Any

from rummikub.classroom.desk import projector_html
from rummikub.pages.page import Page
from rummikub.pages.school import entry
from rummikub.widgets.board import Board
from rummikub.widgets.bridge import Bridge
from rummikub.widgets.sheet import Sheet


class Projector(Page):
    """It follows the teacher's page. Tiles can be moved on it, to mend a table together."""

    def __init__(self) -> None:
        if not (admitted := entry.admission):
            super().__init__("rk-projector", [entry.closed_door()])
            self._arrived()
            return
        self._admitted, self._shown_at = admitted, 0.0
        self._board, self._sheet = _MendingBoard(), Sheet(self._look)
        self._bridge = Bridge("projector", lambda _arrival: self._arrived())
        super().__init__("rk-projector", [])
        self.add_class("rk-workbench")
        self._sheet.redraw()

    def _look(self) -> str:
        store, join_at, class_id = self._admitted
        group = store.classes.get(class_id or 0)
        board = []
        if group and group.projecting:
            board = [self._board]
            if group.shown_at != self._shown_at:
                self._shown_at, self._board.position = group.shown_at, group.shown_position
                self._board._do(lambda session: session.past.clear())
        self.children = [self._sheet, self._bridge, *board]
        return projector_html(store, group, join_at)


class _MendingBoard(Board):
    def _look(self) -> dict[str, Any]:
        drawn = super()._look()
        return drawn | {"tools": [t for t in drawn["tools"] if t[0] not in ("hint", "draw")]}
