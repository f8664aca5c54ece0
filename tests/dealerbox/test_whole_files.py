import os
import stat

import pytest

from dealerbox.refusal import Refusal
from dealerbox.whole_files import write_whole


def failing_part_way():
    yield b"new"
    raise OSError(28, "No space left on device")


def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    (file := tmp_path / "a").write_bytes(b"old")
    with pytest.raises(Refusal, match="a cannot be written: No space left on device"):
        write_whole(file, failing_part_way(), private=False)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(file, b"old")]


def test_a_link_is_followed_and_the_files_permissions_stay(tmp_path):
    (file := tmp_path / "a").touch(0o640)
    (link := tmp_path / "link").symlink_to(file)
    write_whole(link, [b"n", b"ew"], private=False)
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reading = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, [b"new"], private=False)
    assert (os.read(reading, 9), pipe.is_fifo()) == (b"new", True)
    os.close(reading)
