"""The parts that every fault is told in. They hold *stress marks*; `message` does not."""

from typing import NamedTuple

from rummikub.engine.words.names import plain


class Told(NamedTuple):
    title: str
    problem: str  # what is wrong with these very tiles
    rule: str
    caption: str  # a few words to stand under the set
    switch: str | None = None  # the switch that decides it, where editions differ


class Explanation(NamedTuple):
    title: str
    problem: str
    rule: str
    caption: str
    switch: str | None
    advice: str

    @property
    def message(self) -> str:
        return plain(f"{self.problem} {self.rule} {self.advice}")
