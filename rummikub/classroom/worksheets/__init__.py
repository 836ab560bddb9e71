"""Exercises on paper, in black and white, with an answer key."""

from rummikub.classroom.worksheets.page import worksheet
from rummikub.classroom.worksheets.puzzle_sets import MAX_PUZZLES, puzzle_set

__all__ = ["MAX_PUZZLES", "puzzle_set", "worksheet"]
