"""Seeded learners move tiles, and all that the tutor tells them is held against a full search."""
