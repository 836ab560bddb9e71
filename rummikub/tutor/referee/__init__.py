"""The referee: a disputed move under every edition, a score pad, and a family's house rules."""
