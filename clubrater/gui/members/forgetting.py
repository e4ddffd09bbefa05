"""The one question that is asked before a member is forgotten."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from clubrater.club.members.forget import forget, stand_in_name
from clubrater.gui import errors
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import label
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.messages import tell
from clubrater.model.ids import MemberId


class ForgetDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, member_id: MemberId) -> None:
        super().__init__(parent, "Forget a member", "&Forget for good")
        self._page, self._desk, self._member_id = parent, desk, member_id
        stand_in = desk.ask(stand_in_name, member_id)
        points = (
            "Their names, date of birth and federation IDs go from the whole club file: "
            "from its history, published lists, notes and titles too.",
            f"Their games stay, under “{stand_in}”, so no opponent's rating moves."
            if stand_in
            else "They have no games, so nothing of them stays.",
            "All backups of the club are deleted, and a new one is made.",
            "This cannot be undone, and nor can any earlier change.",
        )
        beyond = "Copies that you made, exports, the website and printed sheets are not reached."
        self.lay_out(
            label(f"Forget {desk.snapshot.names[member_id]}?", scale=1.2, wrap=True),
            *(label(point, wrap=True) for point in points),
            label(beyond, quiet=True, wrap=True),
            width=560,
        )
        # A stray Enter must not be what cannot be taken back.
        cancel = self.buttons.button(QDialogButtonBox.StandardButton.Cancel)
        cancel.setDefault(True)
        cancel.setFocus()

    def save(self) -> None:
        left = self._desk.do(forget, self._member_id)
        errors.empty_log()
        if left:
            self.hide()
            tell(
                self._page,
                "\n".join(["The member is forgotten in the club file.", *map(str, left)]),
            )
