"""What the server does for classes. Joining and a pupil's list of work need no kernel."""

from rummikub.app.school.school import School

__all__ = ["School"]
