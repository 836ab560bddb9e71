"""A process that loads what kernels need once, and forks a kernel for each line that it reads.

It must start no thread and open no socket or database, since a fork would share them.
"""

import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

from rummikub.app.server import kernel_app
from rummikub.app.server.logs import log
from rummikub.tutor.course import chapters

_NEEDED = ("rummikub.pages", "rummikub.pages.school.entry")
# A kernel imports these as it starts. Another release may not have them all.
_LIKELY = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "ipykernel.debugger",
    "tornado.platform.asyncio",
)


def _warm_up() -> None:
    for name in _NEEDED:
        import_module(name)
    for name in _LIKELY:
        with suppress(ImportError):
            import_module(name)
    for chapter in chapters.CHAPTERS:
        chapters.exercises_of(chapter.name)
    # A collection writes to every object that it looks at, which would copy the shared memory.
    gc.collect()
    gc.freeze()


def _become_kernel(connection_file: str, parent: int, answers: int) -> None:
    try:
        os.close(answers)
        os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        kernel_app.run(connection_file, parent)
    except Exception:
        log.exception("A kernel failed")
    finally:
        os._exit(0)


def main() -> None:
    answers = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # so that a print is never taken for a pid
    _warm_up()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # the system then clears away ended kernels
    parent = os.getpid()
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            if (pid := os.fork()) == 0:
                _become_kernel(os.fsdecode(line.rstrip(b"\n")), parent, answers)
            os.write(answers, b"%d\n" % pid)
    # The pipe closes however the server ends. The group is this process and its kernels.
    os.killpg(parent, signal.SIGKILL)


if __name__ == "__main__":
    main()
