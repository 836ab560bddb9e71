"""The search behind `best_move`. docs/solver.md describes how its parts fit together."""
