import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def load(name):
    lines = (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def codes(verdict):
    return [fault.code for fault in verdict.faults]
