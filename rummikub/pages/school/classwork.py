"""Exercises that a teacher picked, uploaded or made, as a pupil does them."""

from rummikub.pages.chapter import Stepper
from rummikub.pages.page import Page
from rummikub.pages.school import entry
from rummikub.tutor.course.lesson import Lesson
from rummikub.tutor.course.overview import back_to_work
from rummikub.widgets.signposts import Signpost


class Classwork(Stepper):
    """The piece of work that the page's link names."""

    def __init__(self) -> None:
        if not (work := entry.work):
            Page.__init__(self, "rk-stepper", [entry.closed_door()])
            self._arrived()
            return
        lesson = Lesson(f"work:{work.id}", work.exercises, where="", topic=work.title, alone=True)
        super().__init__(lesson, Signpost(_shown=back_to_work()).add_class("rk-results"))
