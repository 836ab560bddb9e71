"""Exercises: their packs, marking, hints and checking."""
