"""Why a backup was taken."""

import re
from enum import StrEnum

from clubrater.model.words import Message, msg, verbatim


class Occasion(StrEnum):  # not for translation
    """The values stand in the backups' file names, which are the same in every language."""

    OPENING = "on opening"
    REQUEST = "on request"
    IMPORT = "before import"
    UPGRADE = "before an upgrade"
    NEW_FOLDER = "on changing the second folder"
    FORGETTING = "after forgetting a member"
    LAST_STATE = "as it last stood"
    REPLACED = "replaced while open"
    RESTORE = "replaced by a restore"


_LABELS: dict[str, Message] = {
    Occasion.OPENING: msg("on opening"),
    Occasion.REQUEST: msg("on request"),
    Occasion.IMPORT: msg("before import"),
    Occasion.UPGRADE: msg("before an upgrade"),
    Occasion.NEW_FOLDER: msg("on changing the second folder"),
    Occasion.FORGETTING: msg("after forgetting a member"),
    Occasion.LAST_STATE: msg("as it last stood"),
    Occasion.REPLACED: msg("replaced while open"),
    Occasion.RESTORE: msg("replaced by a restore"),
}
_AFTER_ROUND = "after round "  # not for translation


def after_round(number: int) -> str:
    return f"{_AFTER_ROUND}{number}"


def occasion_label(words: str) -> Message:
    """Return the label for the words in a backup's file name."""
    if found := re.fullmatch(rf"{_AFTER_ROUND}([0-9]+)", words):
        return msg("after round {round}", round=int(found[1]))
    return _LABELS.get(words) or verbatim(words)
