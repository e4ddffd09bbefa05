"""The rating list, on any date and under any system."""

import datetime as dt

from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton

from clubrater.club.printing.request import Request
from clubrater.club.ratings import rating_lists, ratings
from clubrater.club.ratings.overview import list_overview
from clubrater.gui.desk import Desk, View
from clubrater.gui.parts.lists import ListChooser
from clubrater.gui.parts.out_of_date import OutOfDate
from clubrater.gui.ratings.calculator import CalculatorDialog
from clubrater.gui.ratings.list_dialog import ListDialog
from clubrater.gui.ratings.settings import SettingsDialog
from clubrater.gui.widgets.basics import STRETCH, Choice, button, caption, column, label, row
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import short_date, signed, whole
from clubrater.model.names import alphabetical
from clubrater.model.words import msg, msg_n, sentences, tr, tr_as
from clubrater.rating.form import streak_label
from clubrater.rating.systems import SYSTEMS
from clubrater.rating.table import Block, RatingLine, RatingTable
from clubrater.rating.tiers import tier_label
from clubrater.sheets.ratings import change_text

_NO_RATINGS = msg("No ratings yet. They appear as soon as a result is entered.")
_NOT_FED = msg("Which events this list rates is chosen under Lists, or in an event's settings.")


def _columns(table: RatingTable) -> list[Col[RatingLine]]:
    system = table.rules.system
    legend = {key: entry.meaning for entry in system.legend() for key in entry.keys}
    form = legend["Form"]  # not for translation
    rd: Col[RatingLine] = Col(tr("RD"), lambda x: whole(x.rd or 0), help=legend.get("RD", ""))
    return [
        Col(tr("Rank"), lambda x: x.rank),
        name_col(tr("Name"), lambda x: x.name, lambda x: alphabetical(x.member)),
        Col(tr("Rating"), lambda x: whole(x.rating), order=lambda x: x.rating, bold=True),
        Col(tr_as("rating", "Change"), change_text, order=lambda x: x.change),
        Col(tr("Games"), lambda x: x.games),
        *([rd] if system.has_rd else []),
        Col(tr("K"), lambda x: whole(x.k), help=legend["K"]),
        Col(tr("Tier"), lambda x: tier_label(x.tier), "left", help=legend["K"]),
        Col(
            tr("Streak"),
            lambda x: streak_label(x.streak),
            "centre",
            lambda x: x.run("W") - x.run("L"),
        ),
        Col(
            tr_as("recent results", "Form"),
            lambda x: signed(x.form),
            order=lambda x: x.form,
            help=form,
        ),
        Col(
            tr("Last game"),
            lambda x: short_date(x.last_played),
            order=lambda x: x.last_played,
            widest="00 Mmm 00000",  # not for translation
        ),
        name_col(tr("Note"), lambda x: "" if x.rank else x.block.label),
    ]


class RatingsPage(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._system = Choice({name: system.title for name, system in SYSTEMS.items()})
        self._earlier, self._date = QCheckBox(tr("As &of")), DateField()
        self._date.setAccessibleName(tr("Date of the list"))
        self._everyone = QCheckBox(tr("&Guests and inactive members too"))
        self._about = label(quiet=True, wrap=True)
        self._table: Table[RatingLine] = Table(
            tr("Rating list"), [], key=lambda line: line.member.id
        )
        self._lists, self._out_of_date = ListChooser(desk), OutOfDate(desk)
        lists, menu = QPushButton(tr("Lis&ts")), QMenu(self)
        menu.addAction(tr("&New list…"), lambda: ListDialog(self, desk).open())
        menu.addAction(
            tr("&Rename this list, or choose its events…"),
            lambda: ListDialog(self, desk, desk.rating_list).open(),
        )
        self._delete = menu.addAction(tr("&Delete this list"), self._delete_list)
        lists.setMenu(menu)
        search = self._table.search_box(tr("Find a member"))
        top = row(
            label(tr("Ratings"), scale=1.6),
            STRETCH,
            self._lists,
            lists,
            caption(tr("S&ystem"), self._system),
            self._system,
            button(tr("&Settings…"), lambda: SettingsDialog(self, desk).open()),
            button(tr("&Print list"), self.print_this, prominent=True),
        )
        tools = row(search, self._earlier, self._date, self._everyone, grow=search)
        tools.setSpacing(12)
        foot = row(
            self._about,
            button(tr("&Calculator…"), self._calculate),
            button(tr("E&xplain this rating"), self._explain),
            grow=self._about,
        )
        self.setLayout(column(top, tools, self._out_of_date, self._table, foot, grow=self._table))
        self.setFocusProxy(self._table)
        self._system.activated.connect(self._switch)
        self._earlier.toggled.connect(self.outdate)
        self._everyone.toggled.connect(self.outdate)
        self._date.dateChanged.connect(self._date_chosen)
        self._table.opened.connect(self._explain)

    @property
    def _on(self) -> dt.date | None:
        return self._date.day if self._earlier.isChecked() else None

    def refresh(self) -> None:
        rating_list = self.desk.rating_list
        table, outdated = self.desk.ask(list_overview, rating_list, self._on)
        self._system.choose(rating_list.system)
        self._lists.refresh()
        self._out_of_date.show_found(outdated)
        several = len(self.desk.snapshot.lists) > 1
        self._delete.setEnabled(several)
        self._table.empty_text = f"{_NO_RATINGS}\n\n{_NOT_FED}" if several else str(_NO_RATINGS)
        self._date.blockSignals(True)
        self._date.day = table.date
        self._date.blockSignals(False)
        shown = set(Block) if self._everyone.isChecked() else {Block.RANKED, Block.UNSURE}
        self._table.fill([line for line in table.lines if line.block in shown], _columns(table))
        count = sum(line.rank is not None for line in table.lines)
        ranked = msg_n(
            "{count} ranked player on {day}.",
            "{count} ranked players on {day}.",
            count,
            day=table.date,
        )
        self._about.setText(str(sentences(ranked, table.change_meaning)))

    def print_this(self) -> None:
        everyone = self._everyone.isChecked()
        request = Request("ratings", self.desk.rating_list, on=self._on, everyone=everyone)
        self.desk.sheet_wanted.emit(request)

    def _date_chosen(self) -> None:
        if self._earlier.isChecked():
            self.outdate()
        self._earlier.setChecked(True)

    def _switch(self) -> None:
        self.desk.do(ratings.set_rules, self.desk.rating_list.id, self._system.value)

    def _delete_list(self) -> None:
        self.desk.do(rating_lists.delete_list, self.desk.rating_list.id)

    def _calculate(self) -> None:
        line = self._table.current
        CalculatorDialog(self, self.desk, line.member.id if line else None).open()

    def _explain(self) -> None:
        if self._table.current:
            self.desk.member_wanted.emit(self._table.current.member.id)
