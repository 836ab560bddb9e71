"""Classes and their results in SQLite, reports and worksheets."""
