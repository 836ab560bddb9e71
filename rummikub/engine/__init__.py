"""The rules of the game: tiles, notation, sets, editions and the judging of a turn."""
