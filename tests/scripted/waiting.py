"""Helpers for tests that wait on a real server."""

import asyncio
import functools
import json

import psutil


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 90))

    return run


async def soon(condition, seconds=10):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.05)


def ended(*pids):
    """An orphan stays a zombie where nothing clears it away, as in a container."""
    return all(_status(pid) == psutil.STATUS_ZOMBIE for pid in pids)


def _status(pid):
    try:
        return psutil.Process(pid).status()
    except psutil.NoSuchProcess:
        return psutil.STATUS_ZOMBIE


async def health(device):
    return json.loads((await device.ask("/health")).text)
