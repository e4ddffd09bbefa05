"""Whether a window can open. Qt itself would abort, and may blame the wrong library."""

import ctypes
import os
import sys

from clubrater.model.words import Message, msg

# Each library that Qt loads, with its package on Debian and Ubuntu.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
}
_UNDER_X = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_UNSEEN = ("offscreen", "minimal")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def why_no_window(*, unasked: bool = False) -> Message | None:
    """Return why no window can open, or None if one can.

    A window that is `unasked` for is not opened on a platform where nobody would see it.
    """
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if unasked and platform.startswith(_UNSEEN):
        return msg(
            "No window opens: there is no screen (QT_QPA_PLATFORM is {platform}).",
            platform=platform,
        )
    if sys.platform != "linux":
        return None
    under_x = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    needed = _ALWAYS | (_UNDER_X if under_x else {})
    missing = [package for library, package in needed.items() if not _loads(library)]
    install = " ".join(["sudo apt install", *missing])  # not for translation
    display = os.environ.get("DISPLAY", "")
    if missing and under_x and not display:
        return msg(
            "No window opens: there is no screen (DISPLAY is not set), and system packages are "
            "missing. On Debian or Ubuntu: {command}",
            command=install,
        )
    if missing:
        return msg(
            "No window opens: system packages are missing. On Debian or Ubuntu: {command}",
            command=install,
        )
    if under_x and not display:
        return msg("No window opens: there is no screen (DISPLAY is not set)")
    if under_x and not _display_answers():
        return msg("No window opens: there is no screen at DISPLAY={display}", display=display)
    return None
