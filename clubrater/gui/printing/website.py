"""Writing the club's website."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QWidget

from clubrater.club.printing.layout import layout_in, set_layout
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import button, label, panel, row
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.model.errors import ClubError
from clubrater.model.figures import counted

_ABOUT = (
    "Ratings, events, crosstables and a page for each member, as plain files. Copy the folder to "
    "any web host, or open its index.html."
)


class WebsiteDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Website", "Write the website")
        self._desk, layout, club_file = desk, layout_in(desk.snapshot.details), desk.path.absolute()
        self._folder = QLineEdit(str(club_file.with_name(f"{club_file.stem} website")))
        self._folder.setAccessibleName("Folder")
        self._address = QLineEdit(layout.site, placeholderText="Such as example.org/chess")
        self._short = QCheckBox("&Shorten juniors' names, as in “Oscar W.”")
        self._short.setChecked(layout.short_juniors)
        fields = form(
            ("Write to", panel(row(self._folder, button("&Browse…", self._browse)))),
            ("&Address", self._address),
            ("", label("Given an address, every sheet carries a QR code to it.", quiet=True)),
            ("", self._short),
            ("", label("A junior is a member under 18, by their date of birth.", quiet=True)),
        )
        self.lay_out(label(_ABOUT, wrap=True), fields, width=600)

    def _browse(self) -> None:
        folder = QFileDialog.getExistingDirectory(self, "The website's folder", self._folder.text())
        self._folder.setText(folder or self._folder.text())

    def save(self) -> None:
        from clubrater.club.printing.website import export_site

        if not self._folder.text().strip():
            raise ClubError("Choose a folder for the website.")
        desk, folder = self._desk, Path(self._folder.text()).expanduser()
        desk.do(
            set_layout, {"site": self._address.text(), "short_juniors": self._short.isChecked()}
        )
        pages = desk.ask(export_site, desk.rating_list, folder)
        desk.say(f"Wrote {counted(pages, 'page')} to {folder}")
