"""Noticing, while a name is typed, that a member has nearly the same one."""

from collections.abc import Mapping

from clubrater.model.ids import MemberId
from clubrater.model.names import name_key
from clubrater.model.text import plain

_ALIKE = 82  # of 100: Jon Smyth is 84 like John Smith
_MOST = 3


def _key(name: str) -> str:
    return plain(name_key(name))


class SimilarNames:
    def __init__(self, names: Mapping[MemberId, str], other_than: MemberId) -> None:
        self._names = names
        self._keys = {id: _key(name) for id, name in names.items() if id != other_than}

    def like(self, name: str) -> list[str]:
        """Return the few names that are most like it, the nearest first."""
        from rapidfuzz import fuzz, process

        found = process.extract(
            _key(name), self._keys, scorer=fuzz.ratio, score_cutoff=_ALIKE, limit=_MOST
        )
        return [self._names[id] for _, _, id in found]
