"""Puzzles without end: positions made from a seed, in which the goal is to empty the rack."""

from rummikub.tutor.puzzles.grades import GRADES, STEPS, grade_of
from rummikub.tutor.puzzles.making import TECHNIQUES, Puzzle, daily, make_puzzle

__all__ = ["GRADES", "STEPS", "TECHNIQUES", "Puzzle", "daily", "grade_of", "make_puzzle"]
