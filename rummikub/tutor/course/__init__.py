"""The chapters, a learner at their exercises, and the progress that they make."""
