"""Who gets White, where FIDE's engine or a table does not say."""

from collections.abc import Mapping, Sequence

from clubrater.model.ids import CompetitorId
from clubrater.model.words import Message, msg, sentences
from clubrater.tournament.outings import Outing
from clubrater.tournament.systems.pairing import Board
from clubrater.trf import Colour


def colours_had(history: Sequence[Outing]) -> list[Colour]:
    return [outing.colour for outing in history if outing.colour and outing.met]


def balance(history: Sequence[Outing]) -> int:
    """Return the count of Whites minus that of Blacks."""
    return sum(1 if colour is Colour.WHITE else -1 for colour in colours_had(history))


def twice_running(history: Sequence[Outing]) -> Colour | None:
    """Return the colour of the last two games, if they had the same."""
    latest = colours_had(history)[-2:]
    return latest[0] if len(latest) == 2 and latest[0] is latest[1] else None


def must_have(history: Sequence[Outing]) -> Colour | None:
    """Return the absolute colour preference of C.04.3 art. 1.7.1."""
    if abs(lead := balance(history)) > 1:
        return Colour.BLACK if lead > 0 else Colour.WHITE
    repeated = twice_running(history)
    return repeated.other if repeated else None


def seated_by_balance(
    higher: CompetitorId,
    lower: CompetitorId,
    histories: Mapping[CompetitorId, Sequence[Outing]],
    why: Message,
) -> Board:
    """Give White to the lower balance; else reverse their last game; else to the lower ranked."""
    lead = balance(histories[higher]) - balance(histories[lower])
    before = [o.colour for o in histories[higher] if o.opponent == lower and o.met]
    if lead:
        higher_is_white, rule = lead < 0, msg("White goes to the one who has had it less.")
    elif before:
        higher_is_white, rule = (
            before[-1] is Colour.BLACK,
            msg("Their last game's colours are reversed."),
        )
    else:
        higher_is_white, rule = (
            False,
            msg("Their colours are level, so the lower ranked has White."),
        )
    white, black = (higher, lower) if higher_is_white else (lower, higher)
    return Board(white, black, reason=sentences(why, rule))


def seated(
    higher: CompetitorId,
    lower: CompetitorId,
    histories: Mapping[CompetitorId, Sequence[Outing]],
    why: Message,
) -> Board:
    """Seat by balance, unless the other way round spares someone a third colour in a row."""
    board = seated_by_balance(higher, lower, histories, why)
    white, black = board.players
    had = twice_running(histories[white]), twice_running(histories[black])
    if had[0] is not had[1] and (had[0] is Colour.WHITE or had[1] is Colour.BLACK):
        rule = msg("The colours avoid a third of one kind in a row.")
        return Board(black, white, reason=sentences(why, rule))
    return board
