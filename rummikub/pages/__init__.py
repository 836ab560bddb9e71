"""What the notebooks show."""

from rummikub.pages.sandbox import Sandbox

__all__ = ["Sandbox"]
