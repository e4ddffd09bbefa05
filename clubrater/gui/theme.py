"""The light and dark palettes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from clubrater.model.words import msg

THEMES = {
    "system": msg("&System colours"),
    "light": msg("&Light colours"),
    "dark": msg("&Dark colours"),
}
_Role = QPalette.ColorRole
# Light, then dark.
_COLOURS = {
    (_Role.Window,): ("#f3f2ee", "#25282a"),
    (_Role.Base, _Role.ToolTipBase): ("#ffffff", "#1a1c1e"),
    (_Role.AlternateBase,): ("#f6f6f3", "#212426"),
    (_Role.Button,): ("#f3f2ee", "#2b2f31"),
    (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText): ("#1b1d1c", "#e9ebe9"),
    (_Role.PlaceholderText,): ("#626762", "#b0b6b2"),
    (_Role.Highlight, _Role.Accent, _Role.Link): ("#1f6b55", "#63c3a3"),
    (_Role.Midlight,): ("#d5e6e0", "#33463e"),  # the cursor of a table without the keyboard
    (_Role.Mid,): ("#b9bcb8", "#555b58"),
    (_Role.HighlightedText,): ("#ffffff", "#10201a"),
}
_STYLE = """
QPushButton[prominent="true"] {
    background: palette(accent); color: palette(base); font-weight: bold;
    border: 2px solid palette(accent); border-radius: 4px; padding: 5px 16px;
}
QPushButton[prominent="true"]:focus { border-color: palette(text); }
QHeaderView::section {
    background: palette(window); color: palette(placeholder-text); padding: 4px 8px;
    border: none; border-bottom: 1px solid palette(mid);
}
QCheckBox::indicator:unchecked, QListWidget::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid palette(placeholder-text);
    background: palette(base);
}
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QListWidget::item { padding: 2px 4px; }
QListWidget#contents::item { padding: 5px 8px; }
QListWidget#contents::item:selected { background: palette(accent); color: palette(base); }
QListWidget#sidebar { background: palette(window); border: none; font-size: 11pt; }
QListWidget#sidebar::item { padding: 9px 10px; border-radius: 4px; }
QListWidget#sidebar::item:selected { background: palette(accent); color: palette(base); }
QFrame#notice { border: 1px solid #c9962b; border-radius: 4px; background: rgba(240, 182, 74, 50); }
"""  # not for translation


def apply_theme(theme: str) -> None:
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = theme == "dark" or (theme == "system" and system_is_dark)
    palette = QPalette(QColor(_COLOURS[(_Role.Button,)][dark]))
    for roles, colours in _COLOURS.items():
        for role in roles:
            palette.setColor(role, QColor(colours[dark]))
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#8a8f8b"))
    QApplication.setPalette(palette)
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.setStyleSheet(_STYLE)
