"""How long a hint takes on a muddled table, beside the best move from the start of that turn."""

import random
import statistics
import time
from dataclasses import replace

import rummikub as rk
from rummikub.tutor import hints
from tests.cases import load

SHARES = {"3 tiles moved": 3, "12 tiles moved": 12, "60 tiles moved": 60}


def muddled(case, rules, moves, rng):
    """Tiles of the table, and of the best move, are dropped at random."""
    position = rk.Position(case["table"], case["rack"], rules=rules)
    table = rk.best_move(position.table, position.rack, rules=rules).table
    rows = [*map(list, table), [], []]
    for _ in range(moves):
        row = rng.choice([row for row in rows if row])
        rng.choice(rows).append(row.pop(rng.randrange(len(row))))
    return replace(position.play, after=rk.Table.of(rows))


def timed(ask, play):
    start = time.process_time()
    answer = ask(play)
    return 1000 * (time.process_time() - start), answer


def report(name, ask, plays):
    times, answers = zip(*(timed(ask, play) for play in plays), strict=True)
    plain = statistics.median(
        timed(lambda p: rk.best_move(p.before, p.rack, rules=p.rules), play)[0] for play in plays
    )
    median, stopped = statistics.median(times), sum("stop looking" in a.texts[0] for a in answers)
    print(
        f"{name:42} median {median:4.0f} ms, worst {max(times):4.0f} ms, "
        f"{median / plain:4.0f} x best_move, {stopped} of {len(plays)} ran out"
    )


def main():
    rng = random.Random(1)
    full = [c for c in load("best-moves") if c["rules"] == "classic" and c["opened"]]
    cases = rng.sample([c for c in full if len(rk.Table.of(c["table"]).tiles) >= 60], 30)
    for rules in ("classic", "sabra", "pressman-2009"):
        for name, moves in SHARES.items():
            plays = [muddled(case, rules, moves, rng) for case in cases]
            report(f"Hint, {rules}, {name}", hints.hint, plays)
        report(f"Best move, {rules}", hints.best, plays)
    slow = [rk.Position.parse(case["position"]).play for case in load("slow-hints")]
    report("Hint, slow-hints.jsonl", hints.hint, slow)
    report("Best move, slow-hints.jsonl", hints.best, slow)


if __name__ == "__main__":
    main()
