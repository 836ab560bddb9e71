"""What the whole class may see: the way to join, or a pupil's table with no name on it."""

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
        self._admitted, self._position = admitted, ""
        self._board, self._sheet = Board(), Sheet(self._look)
        self._bridge = Bridge("projector", lambda _arrival: self._arrived())
        super().__init__("rk-projector", [])
        self.add_class("rk-workbench")
        self._sheet.redraw()

    def _look(self) -> str:
        store, join_at, class_id = self._admitted
        group = store.classes.get(class_id or 0)
        position = group.shown_position if group else ""
        if position and position != self._position:
            self._board.position = position
            self._board._do(lambda session: session.past.clear())
        self._position = position
        self.children = [self._sheet, self._bridge, *([self._board] if position else [])]
        return projector_html(store, group, join_at)
