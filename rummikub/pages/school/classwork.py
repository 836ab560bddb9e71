"""Exercises that a teacher picked, uploaded or made, as a pupil does them."""

from rummikub.engine.i18n import _
from rummikub.pages.chapter import Stepper
from rummikub.pages.page import Page
from rummikub.pages.school import entry
from rummikub.tutor.course.lesson import Lesson
from rummikub.widgets.signposts import Signpost


class Classwork(Stepper):
    """The piece of work that the page's link names."""

    def __init__(self) -> None:
        if not (work := entry.work):
            Page.__init__(self, "rk-stepper", [entry.closed_door()])
            self._arrived()
            return
        back = {"route": "class", "title": _("Your work"), "detail": _("Back to the list")}
        onward = {"title": _("Up next"), "text": "", "links": [back | {"icon": "examples"}]}
        lesson = Lesson(f"work:{work.id}", work.exercises, where="", topic=work.title)
        super().__init__(lesson, Signpost(_shown=onward).add_class("rk-results"))
