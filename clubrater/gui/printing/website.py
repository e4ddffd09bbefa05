"""Writing the club's website."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from clubrater.club.printing.layout import layout_in, set_layout
from clubrater.gui import files
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import button, label, panel, row
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.model.errors import ClubError
from clubrater.model.words import msg, tr, tr_as, tr_n

_ABOUT = msg(
    "Ratings, events, crosstables and a page for each member, as plain files. Copy the folder to "
    "any web host, or open its index.html."
)


class WebsiteDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Website"), tr("Write the website"))
        self._desk, layout, club_file = desk, layout_in(desk.snapshot.details), desk.path.absolute()
        name = tr_as("name of a folder", "{club} website", club=club_file.stem)
        self._folder = QLineEdit(str(club_file.parent / name))
        self._folder.setAccessibleName(tr("Folder"))
        self._address = QLineEdit(layout.site, placeholderText=tr("Such as example.org/chess"))
        self._short = QCheckBox(tr("&Shorten juniors' names, as in “Oscar W.”"))
        self._short.setChecked(layout.short_juniors)
        fields = form(
            (tr("Write to"), panel(row(self._folder, button(tr("&Browse…"), self._browse)))),
            (tr("&Address"), self._address),
            ("", label(tr("Given an address, every sheet carries a QR code to it."), quiet=True)),
            ("", self._short),
            ("", label(tr("A junior is a member under 18, by their date of birth."), quiet=True)),
        )
        self.lay_out(label(_ABOUT, wrap=True), fields, width=600)

    def _browse(self) -> None:
        folder = files.folder(self, tr("The website's folder"), Path(self._folder.text()))
        if folder:
            self._folder.setText(str(folder))

    def save(self) -> None:
        from clubrater.club.printing.website import export_site

        if not self._folder.text().strip():
            raise ClubError(msg("Choose a folder for the website."))
        desk, folder = self._desk, Path(self._folder.text()).expanduser()
        desk.do(
            set_layout, {"site": self._address.text(), "short_juniors": self._short.isChecked()}
        )
        pages = desk.ask(export_site, desk.rating_list, folder)
        desk.say(
            tr_n(
                "Wrote {count} page to {folder}",
                "Wrote {count} pages to {folder}",
                pages,
                folder=folder,
            )
        )
