"""Putting a muddled table back into valid sets."""

from rummikub.solver.restore.restoration import Restoration, restore

__all__ = ["Restoration", "restore"]
