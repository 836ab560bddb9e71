"""How long a puzzle takes to make, by grade, and next to solving it with `best_move`.

Run with `python -m benchmarks.puzzles`. Times are CPU times, each of a single run.
"""

import statistics
import time
from itertools import product

import rummikub as rk
from rummikub.tutor.puzzles import GRADES, TECHNIQUES, make_puzzle

SEEDS = 40


def measure(seed: int, grade: int, technique: str) -> tuple[float, float]:
    """The milliseconds to make a puzzle, and those for `best_move` to solve it."""
    start = time.process_time()
    position = make_puzzle(seed, grade=grade, technique=technique).position
    made = time.process_time()
    move = rk.best_move(position.table, position.rack)
    solved = time.process_time()
    assert len(move.played) == len(position.rack)
    return 1000 * (made - start), 1000 * (solved - made)


def main() -> None:
    print(f"{SEEDS} seeds for each of {len(TECHNIQUES)} techniques")
    print("grade   median ms   worst ms   best_move median ms   median ratio   worst / worst")
    for grade in GRADES:
        times = [measure(seed, grade, name) for seed, name in product(range(SEEDS), TECHNIQUES)]
        making, solving = zip(*times, strict=True)
        median, solver = statistics.median(making), statistics.median(solving)
        print(
            f"{grade:5} {median:11.1f} {max(making):10.0f} {solver:21.2f}"
            f" {median / solver:14.0f} {max(making) / max(solving):15.0f}"
        )


if __name__ == "__main__":
    main()
