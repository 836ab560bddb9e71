"""A limit on work. It counts steps, never seconds, so a result is the same on every machine."""

from dataclasses import dataclass


class OutOfWorkError(Exception):
    """A search was stopped, so it proves nothing."""


@dataclass(slots=True)
class Budget:
    left: int

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWorkError
