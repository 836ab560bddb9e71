"""Holds what the tutor says in many states of a turn against a full search.

python -m benchmarks.truth [STATES] [--sentences FILE]
"""

import argparse
import os
import sys
import time
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from tests.truth.audit import Audit
from tests.truth.learners import rounds

MOVES, PUZZLES, DEALS = 12, 20, 98


def lap(number):
    audit = Audit()
    for start, seed in next(rounds(number, puzzles=PUZZLES, deals=DEALS)):
        audit.walk(start, seed, MOVES)
    return audit.states, audit.hints, audit.false, audit.undecided, dict(audit.said)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("states", type=int, nargs="?", default=100_000)
    parser.add_argument("--sentences", type=Path, help="save a sample of each form of sentence")
    asked = parser.parse_args()
    states, hints, false, undecided, said = Counter(), Counter(), [], 0, {}
    start = time.monotonic()
    with Pool(os.cpu_count()) as pool:
        for found in pool.imap(lap, range(asked.states)):
            states, hints, false = states + found[0], hints + found[1], false + found[2]
            undecided, said = undecided + found[3], found[4] | said
            for claim in found[2]:
                print(*claim, sep="\n    ")
            print(f"{states.total():,} states, {len(false)} false claims", flush=True)
            if states.total() >= asked.states:
                break
    print(f"States: {dict(states)}\nHints: {dict(hints)}")
    print(f"{undecided} states had too many tables to search. {time.monotonic() - start:.0f} s")
    if asked.sentences:
        lines = (f"{samples[0][0]}\n    {samples[0][1]}\n" for _, samples in sorted(said.items()))
        asked.sentences.write_text("".join(lines), encoding="utf-8")
    sys.exit(bool(false))


if __name__ == "__main__":
    main()
