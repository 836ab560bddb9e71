"""The parts that a browser draws."""

from rummikub.widgets.board import Board

__all__ = ["Board"]
