"""The sandbox: build any position, and try a turn from it."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ipw

from rummikub.engine.i18n import _
from rummikub.engine.pictures import draw_tiles
from rummikub.engine.position import Position
from rummikub.engine.rules import Rules
from rummikub.engine.table import Table
from rummikub.engine.verdicts import Verdict
from rummikub.engine.words.rules import name_rules
from rummikub.pages.rule_controls import RuleControls
from rummikub.tutor import sandbox, saving
from rummikub.tutor.examples import EXAMPLES
from rummikub.tutor.session import Session
from rummikub.widgets.board import Board
from rummikub.widgets.bridge import Arrival, Bridge
from rummikub.widgets.choices import Choice, Choices
from rummikub.widgets.share import Share
from rummikub.widgets.typing_form import TypingForm


class Sandbox(ipw.VBox):  # type: ignore[misc]  # ipywidgets has no types
    """The sandbox page. Its position is kept in the browser under `key`."""

    def __init__(self, *, key: str = "sandbox") -> None:
        self.board = Board()
        self.board._session = sandbox.first_visit()
        self._bridge = Bridge(key, self._arrive).add_class("rk-bridge")
        self._title = ipw.HTML().add_class("rk-title")
        modes = [Choice("build", _("Build")), Choice("try", _("Try"))]
        self._mode = Choices(_("Mode"), modes, self._choose_mode, look="switch")
        self._rules = RuleControls(self._change_rules)
        self._opened = ipw.Checkbox(description=_("The player has already opened"), indent=False)
        self._cards = ipw.Checkbox(description=_("Show tiles as playing cards"), indent=False)
        self._gallery = Choices(
            _("Ready positions"), _gallery(), self._choose_start, look="gallery"
        )
        self._typing, self._share = TypingForm(self._type_in), Share()

        options = ipw.Box([self._opened, self._cards]).add_class("rk-switches")
        drawers = {
            Choice("examples", _("Examples"), "examples"): [self._gallery],
            Choice("type", _("Type"), "type"): [self._typing],
            Choice("rules", _("Rules"), "book"): [options, *self._rules.sections],
            Choice("share", _("Share"), "share"): [self._share],
        }
        self._contents = {tab.key: parts for tab, parts in drawers.items()}
        self._tabs = Choices(_("Sandbox"), list(drawers), self._toggle_drawer, look="tabs")
        self._drawer = ipw.VBox().add_class("rk-drawer")
        self._open = ""
        self._rules_shown: Rules | None = None

        top = [self._title, self._mode, self._tabs.add_class("rk-tabs-host"), self._rules.edition]
        super().__init__(
            [ipw.HBox(top).add_class("rk-top"), self._drawer, self.board, self._bridge]
        )
        for name in ("rk", "rk-page", "is-arriving"):
            self.add_class(name)
        self._toggle_drawer("")
        self.board.watch(self._show)
        self.board._redraw()
        self._opened.observe(self._change_opened, "value")
        self._cards.observe(lambda change: setattr(self.board, "cards", change.new), "value")

    @property
    def position(self) -> Position:
        return self.board.position

    @position.setter
    def position(self, position: Position | str) -> None:
        self.board.position = position

    @property
    def verdict(self) -> Verdict:
        return self.board.verdict

    def _arrive(self, arrival: Arrival) -> None:
        self.remove_class("is-arriving")
        query = "" if arrival.reloaded else arrival.query
        visit = sandbox.arrive(self.board._session, query, arrival.saved)
        if visit.unreadable:
            self._bridge.set_aside()
        self.board._session = visit.session
        self.board.cards = visit.cards or self.board.cards

    def _show(self, position: Position) -> None:
        session = self.board._session
        self._bridge.keep(saving.save(session, cards=self.board.cards))
        self._title.value = _title(session)
        self._mode.pressed = "build" if session.now.building else "try"
        self._gallery.pressed = session.now.example or ""
        self._opened.value, self._cards.value = position.opened, self.board.cards
        if position.rules != self._rules_shown:
            self._rules_shown = position.rules
            self._rules.show(position.rules)
        self._fill_drawer()

    def _fill_drawer(self) -> None:
        if self._open == "type":
            self._typing.show(self.position)
        elif self._open == "share":
            self._share.show(self.position)

    def _toggle_drawer(self, key: str) -> None:
        self._tabs.pressed = self._open = "" if key == self._open else key
        self._fill_drawer()
        self._drawer.children = self._contents.get(self._open, [])
        self._drawer.layout.display = None if self._open else "none"

    def _choose_mode(self, mode: str) -> None:
        self.board._do(lambda session: session.set_building(mode == "build"))

    def _choose_start(self, key: str) -> None:
        self._toggle_drawer("")
        self.board._do(lambda session: sandbox.start_from(session, key))

    def _type_in(self, table: str, rack: str) -> str:
        understood = sandbox.type_in(self.board._session, table, rack)
        self.board._redraw()
        return understood

    def _change_rules(self, changed: Callable[[Rules], Rules]) -> None:
        self._rules_shown = None  # a change that is refused has to be put back
        self.board._do(lambda s: s.set_rules(changed(s.turn.rules), opened=s.turn.opened))

    def _change_opened(self, change: Any) -> None:
        if change.new != self.position.opened:
            self.board._do(lambda s: s.set_rules(s.turn.rules, opened=change.new))

    def __repr__(self) -> str:
        return "<Sandbox>"


def _gallery() -> list[Choice]:
    ready = [
        Choice(
            key,
            each.title,
            picture=draw_tiles(Table.of(each.table if each.opened else each.rack)[0][:5]),
        )
        for key, each in EXAMPLES.items()
    ]
    return [*ready, Choice(sandbox.DEAL, _("Random deal"), "deal")]


def _title(session: Session) -> str:
    state = session.now
    example = EXAMPLES.get(state.example or "")
    if state.building:
        topic, goal = name_rules(state.turn.rules), _("Build any table you like.")
    elif example:
        topic, goal = example.title, example.goal
    else:
        topic, goal = name_rules(state.turn.rules), _("Move tiles, and see if it is legal.")
    eyebrow = f"{escape(_('Sandbox'))} · <b>{escape(topic)}</b>"
    return f'<div class="rk-eyebrow">{eyebrow}</div><h1>{escape(goal)}</h1>'
