"""Whole games and matches in the seven editions."""
