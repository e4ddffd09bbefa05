import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from clubrater.club.saving import write_file, write_files
from clubrater.model.errors import ClubError
from tests.store.mishaps import no_room_beyond, ordinary_user, ordinary_users_copy

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "list.pdf"
    path.write_bytes(b"earlier")
    return path


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_full_disk_keeps_the_earlier_file_and_leaves_no_stub(earlier, tmp_path):
    with no_room_beyond(100):
        with pytest.raises(ClubError, match=r"list\.pdf cannot be written.*earlier file is kept"):
            write_file(earlier, bytes(200))
        with pytest.raises(ClubError, match=r"new\.pdf cannot be written"):
            write_file(tmp_path / "new.pdf", bytes(200))
    assert held(tmp_path) == {"list.pdf": b"earlier"}


def test_of_several_files_none_is_replaced_if_one_does_not_fit(earlier, tmp_path):
    with no_room_beyond(100), pytest.raises(ClubError, match=r"large\.html"):
        write_files({earlier: b"new", tmp_path / "large.html": bytes(200)})
    assert held(tmp_path) == {"list.pdf": b"earlier"}


def test_a_file_open_in_another_program_is_to_be_closed(earlier, tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(ClubError, match=r"open in another program\. Close it"):
        write_file(earlier, b"new")
    assert held(tmp_path) == {"list.pdf": b"earlier"}


def test_a_read_only_file_is_kept(earlier):
    with ordinary_users_copy(earlier) as copy, ordinary_user():
        copy.chmod(0o444)
        with pytest.raises(ClubError, match="read-only"):
            write_file(copy, b"new")
        assert copy.read_bytes() == b"earlier"


@pytest.mark.parametrize("name", ["missing/list.pdf", ".", "x" * 300])
def test_a_place_that_cannot_take_a_file_is_named(tmp_path, name):
    with pytest.raises(ClubError, match="cannot be written"):
        write_file(tmp_path / name, b"new")
    assert held(tmp_path) == {}


@on_unix
def test_a_link_stays_a_link_and_a_private_file_private(earlier, tmp_path):
    earlier.chmod(0o600)
    link = tmp_path / "link.pdf"
    link.symlink_to(earlier)
    write_file(link, b"new")
    assert link.is_symlink()
    assert (earlier.read_bytes(), stat.S_IMODE(earlier.stat().st_mode)) == (b"new", 0o600)


@on_unix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


@on_unix
def test_an_output_that_was_redirected_to_a_file_stays_that_file(earlier):
    with earlier.open("r+b") as output:
        write_file(Path(f"/dev/fd/{output.fileno()}"), b"new and longer")
        output.seek(0)
        assert output.read() == b"new and longer"
