"""One invented event, and the ways in which clubs and their programs write it down."""

import csv
import datetime as dt
import io
from itertools import combinations
from typing import NamedTuple

GIVEN = ["Ann", "Bo", "Zoë", "José", "Mary Jane", "Ed", "Li", "Sam", "Ines", "Gary", "May", "Jan"]
FAMILY = ["Lee", "O'Neil", "van der Berg", "Núñez", "Lee-Roy", "White", "Major", "Player", "Round"]
HALF = {1: "1", 0.5: "½", 0: "0"}
MONTHS = {"de": "März", "fr": "mars", "es": "de marzo de", "nl": "maart", "en": "March"}
WORDS = {
    "en": ("Date", "Round", "White", "Black", "Result"),
    "de": ("Datum", "Runde", "Weiß", "Schwarz", "Ergebnis"),
    "fr": ("Date", "Ronde", "Blancs", "Noirs", "Résultat"),
    "es": ("Fecha", "Ronda", "Blancas", "Negras", "Resultado"),
    "nl": ("Datum", "Ronde", "Wit", "Zwart", "Uitslag"),
}


class Board(NamedTuple):
    round: int
    white: str
    black: str | None  # None for a bye
    score: float  # White's

    @property
    def date(self):
        return dt.date(2024, 3, 7 * self.round)

    @property
    def result(self):
        return f"{HALF[self.score]}-{HALF[1 - self.score]}" if self.black else "1"


class Event:
    def __init__(self, dice):
        self.dice = dice
        form = dice.choice(["{0} {1}", "{1}, {0}"])
        given = dice.sample(GIVEN, dice.randint(4, 9))
        self.names = [form.format(name, dice.choice(FAMILY)) for name in given]
        self.ratings = {name: dice.randrange(900, 2400) for name in self.names}
        self.rounds = range(1, dice.randint(2, 3) + 1)
        self.boards = []
        seats = self.names + [None] * (len(self.names) % 2)
        for round in self.rounds:
            half = len(seats) // 2
            for pair in zip(seats[:half], seats[: half - 1 : -1], strict=True):
                white, black = sorted(dice.sample(pair, 2), key=lambda name: name is None)
                self.boards.append(Board(round, white, black, dice.choice([*HALF]) if black else 1))
            seats = [seats[0], seats[-1], *seats[1:-1]]
        self.games = [board for board in self.boards if board.black]

    def number(self, name):
        return self.names.index(name) + 1

    def outings(self, name):
        """Yield the opponent's number, whether the player had White, and their score."""
        for board in self.boards:
            if name == board.white:
                yield board.black and self.number(board.black), True, board.score
            elif name == board.black:
                yield self.number(board.white), False, 1 - board.score

    def total(self, name):
        return sum(score for _, _, score in self.outings(name))


def as_text(rows, dice):
    out = io.StringIO()
    width = max(map(len, rows)) * dice.randint(0, 1)
    csv.writer(out, delimiter=dice.choice(",;\t")).writerows(
        [*row, *[""] * (width - len(row))] for row in rows
    )
    return out.getvalue()


def in_a_language(event):
    language = event.dice.choice([*WORDS])
    rows = [
        [f"{b.date.day} {MONTHS[language]} 2024", b.round, b.white, b.black or "bye", b.result]
        for b in event.boards
    ]
    order = event.dice.sample(range(5), 5)
    return [[row[n] for n in order] for row in (WORDS[language], *rows)]


def under_round_titles(event):
    rows = [["Spring Open"]]
    for round in event.rounds:
        rows.append([f"Round {round} on 2024/03/{7 * round:02} at 19:30"])
        rows.append(["Bo.", "No.", "", "White", "Rtg", "Result", "", "Black", "Rtg", "No."])
        for n, b in enumerate((b for b in event.boards if b.round == round), 1):
            black = [b.black, event.ratings[b.black], event.number(b.black)] if b.black else ["bye"]
            white = [event.number(b.white), "", b.white, event.ratings[b.white]]
            rows.append([n, *white, b.result.replace("-", " - "), "", *black])
    return rows


def dated_once(event):
    rows, last = [["Date", "Round", "White", "Black", "Result"]], None
    for b in event.boards:
        when = ["", ""] if b.round == last else [b.date, b.round]
        rows.append([*when, b.white, b.black or "BYE", b.result])
        last = b.round
    return rows


def with_two_scores(event):
    def side(name):
        return f"{name} ({event.ratings[name]} 1.0)" if name else "BYE"

    return [["Date", "Rd", "Res", "White", "Res", "Black"]] + [
        [b.date, b.round, b.score, side(b.white), 1 - b.score if b.black else "", side(b.black)]
        for b in event.boards
    ]


def with_whites_score(event):
    return [["Date", "Round", "White", "White score", "Black"]] + [
        [b.date, b.round, b.white, b.score, b.black or "bye"] for b in event.boards
    ]


def with_a_winner(event):
    return [["Date", "Round", "Player 1", "Player 2", "Winner"]] + [
        [b.date, b.round, b.white, b.black or "bye", {1: b.white, 0: b.black}.get(b.score, "Draw")]
        for b in event.boards
    ]


def under_two_rows(event):
    return [
        ["Date", "Round", "White", "", "Black", "", "Result"],
        ["", "", "Name", "Rating", "Name", "Rating", ""],
        *(
            [
                *(b.date, b.round, b.white, event.ratings[b.white]),
                *(b.black or "bye", event.ratings.get(b.black, ""), b.result),
            ]
            for b in event.boards
        ),
    ]


def with_named_rounds(event):
    names = dict(zip(event.rounds[::-1], ["Final", "Semi-final", "Heats"], strict=False))
    return [["Date", "Round", "White", "Black", "Result"]] + [
        [b.date, names[b.round], b.white, b.black or "bye", b.result] for b in event.boards[::-1]
    ]


def without_headings(event):
    return [[b.date, b.round, b.white, b.black or "bye", b.result] for b in event.boards]


def as_lines(event):
    form = event.dice.choice(["{0} - {1} {2}", "{0} v {1}: {2}", "{0} {2} {1}"])
    lines = []
    for round in event.rounds:
        lines += ["", f"Round {round}, {7 * round} March 2024"]
        lines += [
            form.format(b.white, b.black, b.result) if b.black else f"{b.white} bye"
            for b in event.boards
            if b.round == round
        ]
    return "\n".join(lines)


def _chart(event, heading, cell, bye):
    header = ["No.", "Name", "Rtg", *(heading.format(n) for n in event.rounds), "Pts"]
    rows = [
        [
            *(event.number(name), name, event.ratings[name]),
            *(cell(*outing) if outing[0] else bye for outing in event.outings(name)),
            event.total(name),
        ]
        for name in event.dice.sample(event.names, len(event.names))
    ]
    return [["Spring Open"], header, *rows]


def chess_results(event):
    return _chart(event, "{}.Rd", lambda n, white, score: f"{n}{'bw'[white]}{HALF[score]}", "-1")


def swiss_manager(event):
    _, header, *rows = chess_results(event)

    def spread(row, split):
        return [*row[:3], *(part for cell in row[3:-1] for part in split(cell)), row[-1]]

    parts = [spread(row, lambda cell: ("-", "-", "1") if cell == "-1" else cell) for row in rows]
    return [spread(header, lambda cell: (cell, "", "")), *parts]


def vega(event):
    def cell(n, white, score):
        return f"{'-=+'[int(2 * score)]}{'BW'[white]}{n}"

    title, *rows = _chart(event, "{}", cell, "+PAB")
    lines = [f"{row[0]:>3} {row[1]:<26} " + " ".join(f"{c:>5}" for c in row[2:]) for row in rows]
    return "\n".join([*title, "", lines[0], "-" * 60, *lines[1:]])


def swisssys_wall_chart(event):
    rows = [["#", "Name/Rtng", *(f"Rd {n}" for n in event.rounds), "Tot"]]
    for name in event.names:
        outings = list(event.outings(name))
        running = [f"{sum(each[2] for each in outings[:n]):.1f}" for n in event.rounds]
        cells = [f"{'BW'[white]} {n}" if n else "bye" for n, white, _ in outings]
        rows += [
            [event.number(name), name, *cells],
            ["", event.ratings[name], *running, running[-1]],
        ]
    return rows


def swisssys_standings(event):
    return _chart(event, "Rd {}", lambda n, _, score: f"{'LDW'[int(2 * score)]}{n}", "B---")


def swiss_perfect(event):
    return _chart(event, "{}", lambda n, _, score: f"{n}:{'LDW'[int(2 * score)]}", "0:W")


def all_play_all(event):
    cells = {(name, name): event.dice.choice(["X", "*", ""]) for name in event.names}
    cells |= {pair: "" for a, b in combinations(event.names, 2) for pair in ((a, b), (b, a))}
    for b in event.games:
        cells[b.white, b.black], cells[b.black, b.white] = HALF[b.score], HALF[1 - b.score]
    headings = event.dice.choice([event.names, range(1, len(event.names) + 1)])
    return [["Name", *headings]] + [[a, *(cells[a, b] for b in event.names)] for a in event.names]


LISTS = [
    *(in_a_language, under_round_titles, dated_once, with_two_scores, with_whites_score),
    *(with_a_winner, under_two_rows, with_named_rounds, without_headings, as_lines),
]
WITH_COLOURS = [chess_results, swiss_manager, vega, swisssys_wall_chart]
WITHOUT_COLOURS = [swisssys_standings, swiss_perfect]
