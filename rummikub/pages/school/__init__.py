"""The pages of a class. They work only under `rummikub serve`, which says who may see them."""

from rummikub.pages.school.classwork import Classwork
from rummikub.pages.school.projector import Projector
from rummikub.pages.school.teacher import Teacher

__all__ = ["Classwork", "Projector", "Teacher"]
