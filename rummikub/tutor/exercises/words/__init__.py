"""What exercises say. Words for a learner hold *stress marks*; those for a teacher do not."""
