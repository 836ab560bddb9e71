"""Who is inside: the cap on visitors."""

import time
from collections import Counter
from collections.abc import Callable

KEPT_SECONDS = 15


class Places:
    """A visitor has one place for all their pages, and it is kept for a while after the last."""

    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.most, self._clock = most, clock
        self._pages: Counter[str] = Counter()
        self._kept_until: dict[str, float] = {}

    def _inside(self) -> set[str]:
        now = self._clock()
        self._kept_until = {who: end for who, end in self._kept_until.items() if end > now}
        return {*self._pages, *self._kept_until}

    @property
    def taken(self) -> int:
        return len(self._inside())

    def has_room_for(self, visitor: str) -> bool:
        inside = self._inside()
        return visitor in inside or len(inside) < self.most

    def enter(self, visitor: str) -> None:
        self._pages[visitor] += 1

    def leave(self, visitor: str, *, keep: bool) -> None:
        self._pages -= Counter([visitor])
        if keep:
            self._kept_until[visitor] = self._clock() + KEPT_SECONDS
