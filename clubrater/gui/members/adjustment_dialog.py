"""Adjusting a member's rating by hand."""

from PySide6.QtWidgets import (
    QDialogButtonBox,
    QLineEdit,
    QWidget,
)

from clubrater.club.members import members
from clubrater.club.ratings.ratings import rules
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import label
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.forms import Dialog, FieldError, NumberField, form
from clubrater.model.figures import whole
from clubrater.model.ids import AdjustmentId
from clubrater.model.rating_list import Adjustment
from clubrater.model.words import msg, tr, tr_as
from clubrater.rating.table import RatingLine


class AdjustmentDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, line: RatingLine, old: Adjustment | None = None
    ) -> None:
        super().__init__(parent, tr("Adjust a rating"))
        self._desk, self._member_id = desk, line.member.id
        self._id = old.id if old else AdjustmentId(0)
        self._list = desk.rating_list
        self._rating = NumberField(old.rating if old else whole(line.rating))
        self._rd = NumberField(old.rd if old else None, tr("Blank leaves it as it is"))
        self._date = DateField(old.date if old else None)
        self._reason = QLineEdit(
            old.reason if old else "", placeholderText=tr("Needed. It is shown among their games")
        )
        fields = form(
            (tr("New &rating"), self._rating),
            (tr("&Uncertainty (RD)"), self._rd),
            (tr_as("from a date", "&From"), self._date),
            (tr("Rea&son"), self._reason),
        )
        note = label(
            tr(
                "The rating is now {rating:whole}. The new one applies before that day's games.",
                rating=line.rating,
            ),
            quiet=True,
            wrap=True,
        )
        self.lay_out(label(line.name, scale=1.2, wrap=True), fields, note)
        fields.setRowVisible(self._rd, rules(self._list).system.has_rd)
        self._rating.selectAll()
        if old:
            remove = self.buttons.addButton(
                tr("Re&move"), QDialogButtonBox.ButtonRole.DestructiveRole
            )
            remove.clicked.connect(self._remove)

    def _remove(self) -> None:
        self._desk.do(members.remove_adjustment, self._id)
        self.reject()

    def save(self) -> None:
        rating = self._rating.number
        if rating is None:
            raise FieldError(self._rating, msg("Type the new rating."))
        if not self._reason.text().strip():
            raise FieldError(self._reason, msg("Type a reason. It is shown among their games."))
        values = self._date.day, rating, self._rd.number, self._reason.text()
        self._desk.do(members.adjust, Adjustment(self._list.id, self._member_id, *values, self._id))
