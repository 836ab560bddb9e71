"""A class at the server, as scripted clients on loopback. Run with `python -m benchmarks.load`."""
