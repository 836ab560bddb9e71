"""The command line, and the launcher and template for Voilà."""
