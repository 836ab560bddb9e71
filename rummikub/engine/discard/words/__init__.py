"""What the draw-and-discard games say to a player."""
