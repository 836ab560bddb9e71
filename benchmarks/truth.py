"""Holds what the tutor says in many states of a turn against a full search.

python -m benchmarks.truth [STATES] [--sentences FILE]
"""

import argparse
import sys
import time
from multiprocessing import Pool
from pathlib import Path

from tests.truth.audit import Audit
from tests.truth.learners import rounds

MOVES, PUZZLES, DEALS = 12, 20, 70


def lap(number):
    audit = Audit()
    for start, seed in next(rounds(number, puzzles=PUZZLES, deals=DEALS)):
        audit.walk(start, seed, MOVES)
    return audit


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("states", type=int, nargs="?", default=100_000)
    parser.add_argument("--sentences", type=Path, help="save a sample of each form of sentence")
    asked, total, start = parser.parse_args(), Audit(), time.monotonic()
    with Pool() as pool:
        for audit in pool.imap(lap, range(asked.states)):
            total.add(audit)
            for claim in audit.false:
                print(*claim, sep="\n    ")
            print(f"{total.states.total():,} states, {len(total.false)} false claims", flush=True)
            if total.states.total() >= asked.states:
                break
    print(f"States: {dict(total.states)}, of which {len(total.seen):,} are different")
    print(f"Hints: {dict(total.hints)}")
    print(f"{total.undecided} states had too many tables to search them all")
    print(f"{time.monotonic() - start:.0f} s")
    if asked.sentences:
        samples = (total.said[form][0] for form in sorted(total.said))
        text = "".join(f"{position}\n    {words}\n" for position, words in samples)
        asked.sentences.write_text(text, encoding="utf-8")
    sys.exit(bool(total.false))


if __name__ == "__main__":
    main()
