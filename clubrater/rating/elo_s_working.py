"""What Elo_s keeps of a player, and one game's arithmetic in words."""

from dataclasses import dataclass

from clubrater.model.figures import whole
from clubrater.model.words import Message, msg, msg_as, sentences
from clubrater.rating.elo_table import change_words
from clubrater.rating.form import letter_label
from clubrater.rating.system import GameWorking, Paragraph
from clubrater.rating.tiers import tier_label

# A letter for each recent game: by the opponent's band, a loss, a draw and a win.
MARKS = (("a", "b", "c"), ("d", "e", "f"), ("g", "h", "i"))
MARK_OF = [dict(zip((0.0, 0.5, 1.0), marks, strict=True)) for marks in MARKS]
TIERS = {10: "senior master", 15: "master", 25: "regular", 30: "newcomer"}  # not for translation

# Rating, highest rating, games, and the marks of the last 16; then what follows from those: band,
# K and form.
Player = tuple[int, int, int, str, int, int, int]


def record_of(player: Player) -> Message:
    """Return the results behind the form, with those against another band in brackets."""
    _, _, _, recent, own_band, _, _ = player
    letters = {
        mark: letter_label(score)
        if band == own_band
        else msg_as("a result that form leaves out", "({letter})", letter=letter_label(score))
        for band, marks in enumerate(MARK_OF)
        for score, mark in marks.items()
    }
    return sentences(*(letters[mark] for mark in recent))


def _form_words(player: Player) -> Message:
    if record := record_of(player):
        return msg("{form:signed}, from {results}", form=player[-1], results=record)
    return msg("{form:signed}, from no games yet", form=player[-1])


@dataclass(frozen=True)
class EloSWorking(GameWorking):
    player: Player
    opponent: Player
    table: int
    capped: int
    shift: int

    def figures(self) -> dict[str, float]:
        return {"shift": self.shift}

    def _arithmetic(self) -> list[Paragraph]:
        return [
            (msg("K"), self._k_words()),
            (msg("Elo's table"), self._table_words()),
            (msg("Own form"), _form_words(self.player)),
            (msg("Their form"), _form_words(self.opponent)),
            (msg_as("expected score", "Shift"), self._shift_words()),
            change_words(self),
        ]

    def _k_words(self) -> Message:
        _, peak, _, _, band, k, _ = self.player
        bands = (
            msg("The highest rating so far is {peak}: the band below 2200.", peak=peak),
            msg("The highest rating so far is {peak}: the band from 2200.", peak=peak),
            msg("The highest rating so far is {peak}: the band from 2400.", peak=peak),
        )
        return sentences(msg("{k}, tier {tier}.", k=k, tier=tier_label(TIERS[k])), bands[band])

    def _table_words(self) -> Message:
        if self.capped == self.table:
            return msg(
                "{rating:whole} against {opponent:whole} expects {percent}%.",
                rating=self.rating,
                opponent=self.opponent_rating,
                percent=self.table,
            )
        return msg(
            "{rating:whole} against {opponent:whole} expects {percent}%, which the cap holds to "
            "{capped}%.",
            rating=self.rating,
            opponent=self.opponent_rating,
            percent=self.table,
            capped=self.capped,
        )

    def _shift_words(self) -> Message:
        lead, percent = self.player[-1] - self.opponent[-1], whole(self.expected * 100)
        if self.shift == lead:
            return msg(
                "Own form minus the opponent's is {lead:signed}, so the expected score is "
                "{percent}%.",
                lead=lead,
                percent=percent,
            )
        if self.shift:
            return msg(
                "Own form minus the opponent's is {lead:signed}, held to {shift:signed}, so the "
                "expected score is {percent}%.",
                lead=lead,
                shift=self.shift,
                percent=percent,
            )
        return msg(
            "Under this list's streak setting, form does not count in this game, so the expected "
            "score is {percent}%.",
            percent=percent,
        )
