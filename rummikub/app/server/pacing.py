"""Spreading out a burst of work, so that moves get through between its pieces."""

import asyncio


class Pace:
    def __init__(self, seconds: float) -> None:
        self._seconds, self._next = seconds, asyncio.Lock()

    async def wait(self) -> None:
        """Returns at once if the last caller has been gone for `seconds`."""
        await self._next.acquire()
        asyncio.get_running_loop().call_later(self._seconds, self._next.release)
