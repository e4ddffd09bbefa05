"""The rating systems side by side on the club's own games, and the fit of Glicko's settings."""

import datetime as dt

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QProgressBar

from clubrater.club.analysis.compare import adopt, record_of
from clubrater.gui.analysis.blocks import ChartBlock, Paragraphs, fit_to_rows
from clubrater.gui.analysis.charts import calibration_chart, drift_chart
from clubrater.gui.analysis.job import Job
from clubrater.gui.desk import Desk, View
from clubrater.gui.widgets.basics import button, column, label, panel, row
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.messages import Notice
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import number_text, signed, whole
from clubrater.model.rating_list import RatingList
from clubrater.model.words import Message, msg, sentences, tr, tr_n
from clubrater.rating.analysis.candidate import NEWCOMER_GAMES, Candidate
from clubrater.rating.analysis.compare import Comparison, compare, with_fit
from clubrater.rating.analysis.forecasts import Record

_LOG_LOSS = msg("Log-loss is how wrong the forecasts were, each made before its period was rated.")
_SWING = msg(
    "Swing is how far a period moves a newcomer's rating, in the first {games} games.",
    games=NEWCOMER_GAMES,
)


def _columns(comparison: Comparison) -> list[Col[Candidate]]:
    def points(value: float | None) -> int | None:
        return None if value is None else whole(value)

    def title(each: Candidate) -> Message:
        in_use = msg("{system} (in use)", system=each.title)
        return in_use if each is comparison.in_use else each.title

    def skill(each: Candidate) -> str | None:
        percent = comparison.skill(each) * 100
        return tr("{percent:signed1}%", percent=percent) if each.system else None

    def settings(each: Candidate) -> str:
        return each.settings_text() or (
            tr("the defaults") if each.system else tr("50% in every game")
        )

    return [
        Col(tr("System"), title, "left"),
        Col(
            tr("Log-loss"), lambda x: number_text(x.log_loss or 0, ".3f"), bold=True, help=_LOG_LOSS
        ),
        Col(
            tr("Against a coin"),
            skill,
            order=comparison.skill,
            help=tr("The share of a coin's log-loss that the system saves."),
        ),
        Col(tr("Mean swing"), lambda x: points(x.swing), help=_SWING),
        Col(tr("Largest swing"), lambda x: points(x.largest_swing), help=_SWING),
        Col(
            tr("Drift"),
            lambda x: None if x.drift is None else signed(x.drift),
            order=lambda x: x.drift,
        ),
        name_col(tr("Settings"), settings),
    ]


class CompareTab(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._asked: tuple[Record, RatingList, dt.date | None] | None = None
        self._comparison: Comparison | None = None
        self._wants_fit = False
        self._job = Job(self, desk)

        self._chosen, self._date = QCheckBox(tr("&Test from")), DateField()
        self._chosen.setToolTip(tr("Unticked, the last third of the periods is scored."))
        self._date.setAccessibleName(tr("First day scored"))
        self._scope, self._notice = label(wrap=True), Notice()
        self._progress = QProgressBar(maximum=100)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedWidth(160)
        self._fit = button(tr("F&it Glicko's settings"), self._start_fit, prominent=True)
        self._cancel = button(tr("Ca&ncel the fit"), self._cancel_fit)
        self._adopt = button(tr("&Adopt the fitted settings"), self._adopt_fit)

        self._table: Table[Candidate] = Table(tr("Systems"), [], key=lambda each: each.name)
        self._answers = Paragraphs(tr("Answers"))
        self._calibration, self._drift = ChartBlock(tr("Calibration")), ChartBlock(tr("Drift"))
        below = row()
        for part, share in ((self._answers, 4), (self._calibration, 3), (self._drift, 3)):
            below.addWidget(part, share)
        below.setSpacing(16)
        legend = label(sentences(_LOG_LOSS, msg("Lower is better."), _SWING), quiet=True, wrap=True)
        self._body = panel(column(self._table, legend, below, grow=below))
        actions = (self._progress, self._cancel, self._adopt, self._fit)
        tools = row(self._chosen, self._date, self._scope, *actions, grow=self._scope)
        tools.setSpacing(10)
        layout = column(tools, self._notice, self._body, None)
        layout.setStretchFactor(self._body, 1000)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        self._body.hide()

        self._chosen.toggled.connect(self.outdate)
        self._date.dateChanged.connect(self._date_chosen)
        self._table.moved.connect(self._draw)
        self._job.progressed.connect(lambda share: self._progress.setValue(int(100 * share)))
        self._job.refused.connect(self._refused)

    def take_focus(self) -> None:
        (self._table if self._comparison and self._comparison.record.games else self).setFocus()

    def _date_chosen(self) -> None:
        if self._chosen.isChecked():
            self.outdate()
        self._chosen.setChecked(True)

    def refresh(self) -> None:
        rating_list = self.desk.rating_list
        test_from = self._date.day if self._chosen.isChecked() else None
        asked = self.desk.ask(record_of, rating_list), rating_list, test_from
        if asked == self._asked:  # the change was to nothing that a rating rests on
            return
        if self._table.hasFocus():
            self.setFocus()
        self._asked, self._comparison = asked, None
        self._notice.say()
        self._scope.setText(
            tr_n(
                "Rating {count} game under each system…",
                "Rating {count} games under each system…",
                asked[0].games,
            )
        )
        self._job.start(compare(*asked), self._show)
        self._offer()

    def _start_fit(self) -> None:
        assert self._comparison  # the button is disabled without one
        self._wants_fit = True
        self._scope.setText(
            tr_n(
                "Fitting to {count} earlier game. You can go on working meanwhile.",
                "Fitting to {count} earlier games. You can go on working meanwhile.",
                self._comparison.earlier_games,
            )
        )
        self._job.start(with_fit(self._comparison), self._show)
        self._move_focus_from_buttons()
        self._offer()

    def _cancel_fit(self) -> None:
        self._wants_fit = False
        self._move_focus_from_buttons()
        if self._comparison:
            self._job.cancel()
            self._scope.setText(str(self._comparison.scope))
        self._offer()

    def _adopt_fit(self) -> None:
        fitted = self._comparison and self._comparison.named("fitted")
        assert self._comparison and fitted
        self._wants_fit = False
        self._move_focus_from_buttons()
        self.desk.do(adopt, self._comparison.rating_list.id, fitted)

    def _move_focus_from_buttons(self) -> None:
        """Take the focus off the buttons, so that a second Enter cannot press the next one."""
        if any(each.hasFocus() for each in (self._fit, self._cancel, self._adopt)):
            self.take_focus()

    def _refused(self, reason: str) -> None:
        self._wants_fit = False
        self._notice.say(reason)
        self._scope.setText(str(self._comparison.scope) if self._comparison else "")
        self._body.setVisible(self._comparison is not None)
        self._offer()

    def _show(self, comparison: Comparison) -> None:
        self._comparison, fitted = comparison, comparison.named("fitted")
        self._scope.setText(str(comparison.scope))
        self._body.setVisible(comparison.record.games > 0)
        with QSignalBlocker(self._date):
            self._date.day = comparison.test_from
        if comparison.record.games:
            is_first = self._table.current is None
            self._table.fill(comparison.candidates, _columns(comparison))
            fit_to_rows(self._table)
            if fitted or is_first:
                self._table.go_to((fitted or comparison.in_use).name)
            said = [(x.headline, x.reason) for x in comparison.answers]
            if comparison.adoption:
                said.append((msg("If you adopt them"), comparison.adoption))
            self._answers.put(said)
        self._offer()
        if self.hasFocus():
            self.take_focus()
        if self._wants_fit and not fitted:
            self._start_fit()

    def _offer(self) -> None:
        comparison, running = self._comparison, self._job.is_running
        fitted = comparison and comparison.named("fitted")
        self._body.setEnabled(comparison is not None)
        self._progress.setVisible(running)
        self._cancel.setVisible(running and self._wants_fit)
        self._fit.setVisible(not fitted and not self._wants_fit)
        self._fit.setEnabled(bool(comparison and comparison.record.games))
        self._adopt.setVisible(bool(fitted))
        self._adopt.setEnabled(bool(comparison and comparison.adoption))

    def _draw(self) -> None:
        if candidate := self._table.current:
            self._calibration.put(calibration_chart(candidate))
            self._drift.put(drift_chart(candidate))
