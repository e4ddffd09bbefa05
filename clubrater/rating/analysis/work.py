"""Long work as a generator of the share done, so that a caller can pause it or drop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]


def part(work: Work[T], index: int, of: float) -> Work[T]:
    """Do the work, reporting its progress as one part of a whole that is `of` times as long."""
    while True:
        try:
            yield (index + next(work)) / of
        except StopIteration as end:
            outcome: T = end.value
            return outcome


def finished(work: Work[T], progress: Callable[[float], object] = lambda share: None) -> T:
    while True:
        try:
            progress(next(work))
        except StopIteration as end:
            outcome: T = end.value
            return outcome
