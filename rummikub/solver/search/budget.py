"""A limit on work. It counts steps, never seconds, so a result is the same on every machine."""

from __future__ import annotations

from dataclasses import dataclass

# What someone waits for after a tap: about half a second, for all the searches that it needs.
ONE_REQUEST = 400_000


class OutOfWorkError(Exception):
    """A search was stopped, so it proves nothing."""


@dataclass(slots=True)
class Budget:
    left: int
    whole: Budget | None = None  # the budget that this is a share of

    def spend(self, work: int) -> None:
        self.charge(work)
        if self.left < 0:
            raise OutOfWorkError

    def charge(self, work: int) -> None:
        """For work that is done already, and whose result is kept."""
        self.left -= work
        if self.whole:
            self.whole.charge(work)

    def share(self, part: float) -> Budget:
        """Some of what is left, so that one search cannot starve the next."""
        return Budget(int(self.left * part), self)
