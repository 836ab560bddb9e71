"""A stand-in for a browser, light enough for a hundred to share a machine with the server."""
