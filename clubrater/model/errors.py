"""The one error that is the user's to mend."""

from clubrater.model.words import Message, Text, verbatim


class ClubError(Exception):
    """Something cannot be done. The message says why, in a director's words."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message: Message = verbatim(message)
