"""What the teacher's page and the projector do and show, with no widget."""

from rummikub.classroom.desk.desk import Desk
from rummikub.classroom.desk.drawing import projector_html
from rummikub.classroom.desk.projected import Projected

__all__ = ["Desk", "Projected", "projector_html"]
