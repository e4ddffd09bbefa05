"""Putting a message into words for the command line, which alone knows the flags."""

from clubrater.model.words import Text, verbatim


def worded(text: Text) -> str:
    return verbatim(text).written(_with_flag)


def _with_flag(sentence: str, option: str) -> str:
    end = "." if sentence.endswith(".") else ""
    return f"{sentence.removesuffix(end)} (--{option.replace('_', '-')}){end}"
