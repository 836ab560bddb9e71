"""The best move, and a move told as named steps. Standard library only."""
