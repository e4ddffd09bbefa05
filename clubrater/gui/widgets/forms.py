"""Dialogs with fields, and the fields that follow from a declaration of settings."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLayout,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from clubrater.gui.widgets.basics import Choice, caption, column, label
from clubrater.gui.widgets.messages import Notice
from clubrater.model.errors import ClubError
from clubrater.model.figures import number_text
from clubrater.model.settings import Setting, Value, Values, declared
from clubrater.model.words import Text, msg, tr


def form(*fields: tuple[Text, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    for text, field in fields:
        layout.addRow(caption(text, field) if text else label(), field)
    return layout


class FieldError(ClubError):
    """A refusal of what was typed into one field. A dialog puts the focus there."""

    def __init__(self, field: QWidget, message: Text) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def blaming(field: QWidget) -> Iterator[None]:
    """Turn a refusal within the block into one of that field."""
    try:
        yield
    except ClubError as error:
        raise FieldError(field, error.message) from None


def _reveal(field: QWidget) -> None:
    """Turn to the tab that holds the field, and select what it holds."""
    for tabs in field.window().findChildren(QTabWidget):
        for number in range(tabs.count()):
            if (page := tabs.widget(number)) and page.isAncestorOf(field):
                tabs.setCurrentIndex(number)
    field.setFocus()
    if isinstance(field, QLineEdit):
        field.selectAll()


class Dialog(QDialog):
    """A dialog that stays open with the reason if `save` is refused, so nothing typed is lost."""

    def __init__(self, parent: QWidget, title: Text, verb: Text = msg("Save")) -> None:
        super().__init__(parent)
        self.setWindowTitle(str(title))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.refusal = Notice(most_lines=6)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.cancel = self.buttons.button(QDialogButtonBox.StandardButton.Cancel)
        self.cancel.setText(tr("Cancel"))
        self.ok = self.buttons.addButton(str(verb), QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: QWidget | QLayout, grow: object = None, width: int = 440) -> None:
        layout = column(*parts, self.refusal, self.buttons, grow=grow)
        layout.setContentsMargins(14, 14, 14, 14)
        layout.setSpacing(9)
        self.setLayout(layout)
        self.setMinimumWidth(width)
        self.ok.setDefault(True)

    def save(self) -> None:
        raise NotImplementedError

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except ClubError as error:
            self.refusal.say(*str(error).splitlines())
            if isinstance(error, FieldError):
                _reveal(error.field)
            return False
        self.refusal.say()
        return True

    def accept(self) -> None:
        if self.attempt(self.save):
            super().accept()


class FieldDialog(Dialog):
    """A dialog with a single field."""

    def __init__(
        self,
        parent: QWidget,
        title: Text,
        field: tuple[Text, QWidget],
        save: Callable[[], object],
        note: Text = "",
    ) -> None:
        super().__init__(parent, title)
        self._save = save
        self.lay_out(form(field), *([label(note, quiet=True, wrap=True)] if note else []))

    def save(self) -> None:
        self._save()


class NumberField(QLineEdit):
    """A number that may be left blank."""

    def __init__(self, value: float | None, hint: Text = "") -> None:
        super().__init__(placeholderText=str(hint))
        self.put(value)

    def put(self, value: float | None) -> None:
        self.setText("" if value is None else number_text(int(value) if value % 1 == 0 else value))

    @property
    def number(self) -> float | None:
        text = self.text().strip().replace(",", ".")
        if text and not (
            text.isascii() and text.replace(".", "", 1).isdigit() and float(text) < 1e6
        ):
            raise FieldError(
                self,
                msg(
                    "{field}: “{text}” is not a usable number.",
                    field=self.accessibleName(),
                    text=self.text(),
                ),
            )
        return float(text) if text else None

    @property
    def count(self) -> int | None:
        number = self.number
        if number is not None and not number.is_integer():
            raise FieldError(
                self,
                msg(
                    "{field}: “{text}” is not a whole number.",
                    field=self.accessibleName(),
                    text=self.text(),
                ),
            )
        return None if number is None else int(number)


class SettingsForm(QWidget):
    """A field for each setting that the dataclasses declare, with its help beside it."""

    def __init__(self, values: Values, *owners: type) -> None:
        super().__init__()
        self._fields: dict[Setting, QWidget] = {}
        grid = QGridLayout(self)
        settings = [setting for owner in owners for setting in declared(owner).values()]
        for line, setting in enumerate(settings):
            field = self._fields[setting] = _field(setting)
            field.setToolTip(html.escape(str(setting.help)))
            field.setFixedWidth(
                190 if isinstance(field, QLineEdit) and isinstance(setting.default, str) else 120
            )
            grid.addWidget(caption(setting.label, field), line, 0)
            grid.addWidget(field, line, 1)
            grid.addWidget(label(setting.help, quiet=True, wrap=True), line, 2)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(settings), 1)
        self.put(values)

    def put(self, values: Values) -> None:
        self._given = {s: values.get(s.key, s.default) for s in self._fields}
        for setting, field in self._fields.items():
            value = self._given[setting]
            if isinstance(field, QCheckBox):
                field.setChecked(bool(value))
            elif isinstance(field, Choice):
                field.choose(value)
            elif isinstance(field, QLineEdit):
                field.setText(number_text(value, "g") if isinstance(value, float) else str(value))

    @property
    def values(self) -> dict[str, Value]:
        """Return the values as typed. The operation that takes them checks them."""
        return {setting.key: self._value(setting, field) for setting, field in self._fields.items()}

    def _value(self, setting: Setting, field: QWidget) -> Value:
        if isinstance(field, QCheckBox):
            return field.isChecked()
        if isinstance(field, Choice):
            return str(field.value)
        assert isinstance(field, QLineEdit)
        given, text = self._given[setting], field.text().strip()
        if isinstance(given, float) and text == number_text(given, "g"):
            return given  # two thirds must not turn into 0.666667 by being shown
        return (
            text if isinstance(setting.default, str) else text.replace(",", ".") or setting.default
        )


def _field(setting: Setting) -> QWidget:
    if isinstance(setting.default, bool):
        return QCheckBox()
    return Choice(setting.choices) if setting.choices else QLineEdit()
