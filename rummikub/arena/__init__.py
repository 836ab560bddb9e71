"""Simulations, counts and plots for the classroom notebooks. The learner's pages never load it."""

from rummikub.arena.checker import compare
from rummikub.arena.counts import count_hands, count_sets
from rummikub.arena.openings import simulate
from rummikub.arena.plots import plot_agreement, plot_chances, plot_draws, plot_narrowing

__all__ = [
    "compare",
    "count_hands",
    "count_sets",
    "plot_agreement",
    "plot_chances",
    "plot_draws",
    "plot_narrowing",
    "simulate",
]
