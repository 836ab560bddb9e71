"""Commands with options of their own. Each loads what it needs only when it is run."""
