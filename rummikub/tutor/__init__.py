"""A turn being tried: moves, undo, hints and what the board shows. It holds no widget."""
