"""What the notebooks show."""

from rummikub.pages.chapter import Exercises, Quiz, WayOn, WorkedExample
from rummikub.pages.home import Home
from rummikub.pages.play import Play
from rummikub.pages.play_replay import Replay
from rummikub.pages.puzzles import Puzzles
from rummikub.pages.sandbox import Sandbox

__all__ = [
    "Exercises",
    "Home",
    "Play",
    "Puzzles",
    "Quiz",
    "Replay",
    "Sandbox",
    "WayOn",
    "WorkedExample",
]
