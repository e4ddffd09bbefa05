"""The numbered lines of a file, so that every message can say where."""

import re
from dataclasses import dataclass, field

from clubrater.model.errors import ClubError
from clubrater.model.words import Message, msg

_BLANKS = str.maketrans({"\xa0": " ", "\ufeff": None, "\x1a": None, "\0": " "})


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    warnings: list[tuple[int, Message]] = field(repr=False)  # shared by all lines of the file

    @property
    def code(self) -> str:
        return self.text[:3].upper()

    @property
    def value(self) -> str:
        return self.text[3:].strip()

    @property
    def numbers(self) -> list[int]:
        return [int(digits) for digits in re.findall(r"[0-9]{1,9}", self.value)]

    def warn(self, problem: Message) -> None:
        self.warnings.append(
            (self.number, msg("Line {number}: {problem}", number=self.number, problem=problem))
        )

    def refusal(self, problem: Message) -> ClubError:
        return ClubError(
            msg("Cannot read line {number}: {problem}", number=self.number, problem=problem)
        )


class Lines:
    def __init__(self, text: str) -> None:
        self._warnings: list[tuple[int, Message]] = []
        # Not splitlines(): it also breaks at characters that a wrongly decoded name may hold.
        texts = (line.strip() for line in re.split(r"\r*\n|\r", text.translate(_BLANKS)))
        self.all = [Line(n, line, self._warnings) for n, line in enumerate(texts, 1) if line]

    def coded(self, *codes: str) -> list[Line]:
        """Return the records that have one of these codes and a value, in the file's order."""
        return [line for line in self.all if line.code in codes and line.value]

    def first(self, code: str) -> Line | None:
        return next(iter(self.coded(code)), None)

    def texts_of(self, code: str) -> tuple[str, ...]:
        return tuple(" ".join(line.value.split()) for line in self.coded(code))

    def text_of(self, code: str) -> str:
        return next(iter(self.texts_of(code)), "")

    @property
    def warnings(self) -> tuple[Message, ...]:
        return tuple(dict.fromkeys(text for _, text in sorted(self._warnings, key=lambda w: w[0])))
