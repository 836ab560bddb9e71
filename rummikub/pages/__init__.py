"""What the notebooks show."""

from rummikub.pages.chapter import Exercises, Quiz, WayOn, WorkedExample
from rummikub.pages.home import Home
from rummikub.pages.puzzles import Puzzles
from rummikub.pages.sandbox import Sandbox

__all__ = ["Exercises", "Home", "Puzzles", "Quiz", "Sandbox", "WayOn", "WorkedExample"]
