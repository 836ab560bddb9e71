"""The board: it sends what the player did, and draws the view that comes back."""

from collections.abc import Callable
from typing import Any

import traitlets

from rummikub.engine.errors import RummikubError
from rummikub.engine.i18n import _
from rummikub.engine.position import Position
from rummikub.engine.rules import Rules
from rummikub.engine.table import TableLike, TilesLike
from rummikub.engine.verdicts import Verdict
from rummikub.tutor.actions import act
from rummikub.tutor.session import Session, State
from rummikub.tutor.turn import Turn
from rummikub.tutor.view import view
from rummikub.widgets.assets import script, styles
from rummikub.widgets.part import Part

_MOST_SENDERS = 32
_MOST_ACTIONS = 200


class Board(Part):
    """A table and a rack to move tiles on, judged as they move."""

    _esm = script("board/main.js")
    _css = styles("tokens", "tile", "board", "felt", "rack", "box", "toolbar", "panel", "peek")

    _view = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        table: TableLike = "",
        rack: TilesLike = "",
        *,
        opened: bool = True,
        rules: Rules | str = "classic",
        cards: bool = False,
    ) -> None:
        self._session = Session(State(Turn.at(Position(table, rack, opened=opened, rules=rules))))
        self._cards = cards
        # For each view of this board in a browser, the number of its last action done.
        self._done: dict[str, int] = {}
        self._watchers: list[Callable[[Position], object]] = []
        super().__init__(_view=self._drawn())

    @property
    def position(self) -> Position:
        """The turn as it began, and the table now. Setting it can be undone on the board."""
        return self._session.turn.position

    @position.setter
    def position(self, position: Position | str) -> None:
        self._session.load(position if isinstance(position, Position) else Position.parse(position))
        self._redraw()

    @property
    def verdict(self) -> Verdict:
        """The verdict if the turn ended now."""
        return self._session.turn.verdict

    @property
    def cards(self) -> bool:
        """Whether tiles are shown as playing cards."""
        return self._cards

    @cards.setter
    def cards(self, cards: bool) -> None:
        self._cards = bool(cards)
        self._redraw()

    def watch(self, callback: Callable[[Position], object]) -> None:
        """Calls `callback` with the position after each thing done on the board."""
        self._watchers.append(callback)

    def _do(self, change: Callable[[Session], object]) -> None:
        """For pages: changes the session, with any refusal shown on the board."""
        try:
            change(self._session)
        except RummikubError as error:
            self._session.hush()
            self._session.notice = str(error)
        self._redraw()

    def receive(self, message: dict[str, Any]) -> None:
        """Actions are numbered and resent until done, so each is done once, and in order."""
        sender, first, actions = (message.get(key) for key in ("sender", "first", "actions"))
        if not (isinstance(sender, str) and type(first) is int and isinstance(actions, list)):
            return
        sender = sender[:32]
        self._done[sender] = self._done.pop(sender, first - 1)
        self._done = dict(list(self._done.items())[-_MOST_SENDERS:])
        for number, action in enumerate(actions[:_MOST_ACTIONS], first):
            if number == self._done[sender] + 1:
                self._done[sender] = number
                act(self._session, action)
        self._redraw(again=True)

    def failed(self) -> None:
        self._session.hush()
        self._session.notice = _("Something went wrong in the tutor. Your tiles are as they were.")
        self._view = self._drawn()

    def _drawn(self) -> dict[str, Any]:
        return view(self._session) | {"cards": self._cards, "done": dict(self._done)}

    def _redraw(self, *, again: bool = False) -> None:
        drawn = self._drawn()
        if again and drawn == self._view:
            self.send_state("_view")  # the browser asked twice, so it missed the answer
        self._view = drawn
        for callback in self._watchers:
            callback(self.position)
