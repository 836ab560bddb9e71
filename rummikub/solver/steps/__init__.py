"""A play told as the named steps that a person would make."""

from rummikub.solver.steps.step import Step, StepName
from rummikub.solver.steps.telling import tell, tell_from
from rummikub.solver.steps.titles import summary, title

__all__ = ["Step", "StepName", "summary", "tell", "tell_from", "title"]
