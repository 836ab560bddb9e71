"""Everything that the engine says to a player, behind gettext."""
