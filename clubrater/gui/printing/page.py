"""Pick a sheet, see it at once, and print or save it."""

from clubrater.club.printing.preview import print_preview
from clubrater.club.printing.printing import SHEETS
from clubrater.club.printing.request import Request
from clubrater.club.ratings import postings
from clubrater.club.transfer.exports import write_file
from clubrater.gui import files
from clubrater.gui.desk import Desk, View
from clubrater.gui.parts.out_of_date import OutOfDate
from clubrater.gui.printing.look import Look
from clubrater.gui.printing.preview import Preview
from clubrater.gui.printing.subject import Subject
from clubrater.gui.printing.website import WebsiteDialog
from clubrater.gui.projector.window import project
from clubrater.gui.widgets.basics import STRETCH, action, button, column, label, panel, row
from clubrater.gui.widgets.messages import Notice
from clubrater.model.words import tr


class PrintPage(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._subject, self._look, self._preview = Subject(desk), Look(desk), Preview()
        self._warnings, self._out_of_date = Notice(), OutOfDate(desk)
        side = panel(column(self._subject, self._look, grow=self._subject))
        side.setFixedWidth(300)
        publish = button(tr("Pu&blish the list"), self._publish)
        publish.setToolTip(tr("Keeps the rating list as posted. Changes then count from it."))
        top = row(
            label(tr("Print"), scale=1.6),
            STRETCH,
            button(tr("Pro&jector"), self._project),
            button(tr("&Website…"), lambda: WebsiteDialog(self, desk).open()),
            publish,
            button(tr("&Save as PDF…"), self._save),
            button(tr("&Print…"), self.print_this, prominent=True),
        )
        body = row(
            side, column(self._out_of_date, self._warnings, self._preview, grow=self._preview)
        )
        self.setLayout(column(top, body, grow=body))
        self.setFocusProxy(self._subject)
        action(self, tr("Save as PDF"), self._save, "Ctrl+S")
        action(self, tr("Projector"), self._project, "F5")
        self._subject.changed.connect(self.outdate)

    def choose(self, request: Request) -> None:
        self._subject.choose(request)
        self.outdate()

    def refresh(self) -> None:
        shown = self.desk.ask(print_preview, self._subject.request())
        self._request = shown.request
        self._subject.follow(shown.request, shown.choices)
        self._look.follow(shown.sheets)
        self._preview.show_pdf(shown.pdf.data)
        self._warnings.say(*shown.pdf.warnings)
        self._out_of_date.show_found(shown.outdated)

    def _publish(self) -> None:
        rating_list = self.desk.rating_list
        posting = self.desk.do(postings.publish, rating_list.id)
        self.choose(Request("ratings", rating_list, posting=posting))

    def _project(self) -> None:
        project(self, self.desk, self._request.event_id)

    def _save(self) -> None:
        self._look.keep_note()
        name = files.file_name(SHEETS[self._request.sheet].title, ".pdf")
        path = files.to_save(self, tr("Save as PDF"), self.desk.path.with_name(name))
        if path:
            write_file(path, self._preview.data)
            self.desk.say(tr("Wrote {file}", file=path))

    def print_this(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog

        from clubrater.gui.printing.printer import print_document, printer_for

        self._look.keep_note()
        printer = printer_for(self._preview.document())
        if QPrintDialog(printer, self).exec():
            print_document(self._preview.document(), printer)
            self.desk.say(tr("Sent to the printer."))
