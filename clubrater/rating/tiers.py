"""The labels of the K tiers. A published list stores a tier's key, and commands print it."""

from clubrater.model.words import Message, msg_as, verbatim

_LABELS = {
    "steady": msg_as("K tier", "steady"),
    "settling": msg_as("K tier", "settling"),
    "unsure": msg_as("K tier", "unsure"),
    "provisional": msg_as("K tier", "provisional"),
    "newcomer": msg_as("K tier", "newcomer"),
    "regular": msg_as("K tier", "regular"),
    "master": msg_as("K tier", "master"),
    "senior master": msg_as("K tier", "senior master"),  # not for translation
}


def tier_label(tier: str) -> Message:
    """Return the label of a tier. A stored key that no system has is shown as it is."""
    return _LABELS.get(tier) or verbatim(tier)


def shown_k(k: float) -> int:
    """Return K as it stands beside its tier: rounded down, since 49.6 is in the tier below 50."""
    return int(k)
