"""Which sheet to print, and of what."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from clubrater.club.analysis.statistics import UNPLAYED
from clubrater.club.events.estimates import FEDERATIONS
from clubrater.club.printing.choices import choices_for
from clubrater.club.printing.layout import layout_in, set_layout
from clubrater.club.printing.printing import SHEETS, Asks
from clubrater.club.printing.request import Request
from clubrater.gui.desk import Desk
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import Choice, Contents, DateField, column, panel, row
from clubrater.gui.widgets.forms import form
from clubrater.model.figures import short_date
from clubrater.model.ids import EventId, PostingId, SectionId
from clubrater.model.names import alphabetical


class Subject(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._member_id = desk, 0
        self._sheets = Contents("Sheet", [kind.title for kind in SHEETS.values()])
        self._sheets.setCurrentRow(0)
        self._event, self._section, self._round = Choice(), Choice(), Choice()
        self._posting, self._unplayed = Choice(), Choice(dict(UNPLAYED))
        self._federation = Choice({None: "None", **{n: f.title for n, f in FEDERATIONS.items()}})
        self._member = MemberPicker(desk, newcomers=False)
        self._earlier, self._date = QCheckBox("As &of"), DateField()
        self._date.setAccessibleName("Date of the list")
        self._date.setKeyboardTracking(False)
        self._everyone = QCheckBox("&Guests and inactive too")
        self._by_category, self._categories = QCheckBox("B&y category"), QLineEdit()
        self._categories.setAccessibleName("Categories")
        self._categories.setToolTip("By age or rating, such as: U12, 12-17, adult, 65+, U1600")
        self._as_of = panel(row(self._earlier, self._date, grow=self._date))
        self._grouped = panel(row(self._by_category, self._categories))
        self._fields = form(
            ("Eve&nt", self._event),
            ("Se&ction", self._section),
            ("&Round", self._round),
            ("Estimate", self._federation),
            ("&Member", self._member),
            ("L&ist", self._posting),
            ("Never played", self._unplayed),
        )
        for field in (self._as_of, self._grouped, self._everyone):
            self._fields.addRow(field)
        self.setLayout(column(self._sheets, self._fields, grow=self._sheets))
        self.setFocusProxy(self._sheets)
        self._event.activated.connect(lambda: self._round.choose(None))
        for choice in self.findChildren(Choice):
            choice.setSizeAdjustPolicy(
                Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            choice.activated.connect(self.changed)
        for box in (self._earlier, self._everyone, self._by_category):
            box.toggled.connect(self.changed)
        self._sheets.currentRowChanged.connect(self.changed)
        self._date.dateChanged.connect(self._date_chosen)
        self._member.picked.connect(self._member_chosen)
        self._categories.editingFinished.connect(self._categories_typed)

    def _date_chosen(self) -> None:
        if self._earlier.isChecked():
            self.changed.emit()
        self._earlier.setChecked(True)

    def _member_chosen(self) -> None:
        self._member_id = self._member.member_id
        self.changed.emit()
        self._member.selectAll()

    def _categories_typed(self) -> None:
        if self._categories.isModified():
            self._categories.setModified(False)
            self._desk.do(set_layout, {"categories": self._categories.text()})
            self._by_category.setChecked(True)

    def choose(self, request: Request) -> None:
        self.blockSignals(True)
        self._sheets.setCurrentRow(list(SHEETS).index(request.sheet))
        self._date.day = request.on or self._date.day
        self._earlier.setChecked(request.on is not None)
        self._everyone.setChecked(request.everyone)
        self._unplayed.choose(request.unplayed)
        self._member_id = request.member_id or self._member_id
        records = request.event, request.section, request.posting
        event_id, section_id, posting_id = (each.id if each else None for each in records)
        self._offer(request.sheet, event_id, section_id, request.round, posting_id)
        self.blockSignals(False)

    def _offer(
        self,
        sheet: str,
        event_id: EventId | None,
        section_id: SectionId | None,
        number: int | None,
        posting_id: PostingId | None,
    ) -> None:
        club = self._desk.snapshot
        found = self._choices = self._desk.ask(choices_for, self._desk.rating_list.id, event_id)
        latest = "The latest evening's" if sheet == "noticeboard" else "The latest"
        names = {event.id: event.name for event in reversed(found.events)}
        self._event.offer({None: latest, **names}, event_id)
        sections = self._sections = found.sections
        self._section.offer({None: "All", **{each.id: each.name for each in sections}}, section_id)
        self._round.offer({None: "The latest", **{n: f"Round {n}" for n in found.rounds}}, number)
        posted = {
            each.id: f"{short_date(each.date)} (posted {short_date(each.published)[:-5]})"
            for each in found.postings
        }
        self._posting.offer({None: "As it stands", **posted}, posting_id)
        if self._member_id not in club.members:
            first = min(club.members.values(), key=alphabetical, default=None)
            self._member_id = first.id if first else 0
        self._member.put(self._member_id or None)
        self._categories.setText(layout_in(club.details).categories)

    def request(self) -> Request:
        """What the fields ask for, after bringing their choices up to date."""
        sheet = list(SHEETS)[self._sheets.currentRow()]
        chosen = self._event, self._section, self._round, self._posting
        self._offer(sheet, *(choice.value for choice in chosen))
        asks, rating_list = SHEETS[sheet].asks, self._desk.rating_list
        postings = self._choices.postings if Asks.WHO in asks else []
        posting = next((each for each in postings if each.id == self._posting.value), None)
        for field, shown in (
            (self._event, Asks.EVENT in asks),
            (self._section, Asks.SECTION in asks and self._section.count() > 2),
            (self._round, Asks.ROUND in asks and self._round.count() > 1),
            (self._federation, Asks.FEDERATION in asks),
            (self._member, Asks.MEMBER in asks),
            (self._posting, bool(postings)),
            (self._unplayed, Asks.UNPLAYED in asks),
            (self._as_of, Asks.DATE in asks and posting is None),
            (self._grouped, Asks.WHO in asks),
            (self._everyone, Asks.WHO in asks),
        ):
            self._fields.setRowVisible(field, shown)
        event = next((each for each in self._choices.events if each.id == self._event.value), None)
        return Request(
            sheet,
            rating_list,
            event=event,
            section=next((each for each in self._sections if each.id == self._section.value), None),
            round=self._round.value if Asks.ROUND in asks else None,
            on=self._date.day if self._earlier.isChecked() else None,
            everyone=self._everyone.isChecked(),
            by_category=self._by_category.isChecked(),
            posting=posting,
            member_id=self._member_id,
            federation=self._federation.value,
            unplayed=self._unplayed.value,
        )
