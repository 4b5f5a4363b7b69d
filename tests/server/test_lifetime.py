"""The real server starts and stops as a whole."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from ppl_web.classroom.store.file import NAME
from tests.classroom.support import open_class, printed_link, rows
from tests.server.support import head, opened
from tests.serving import ROOT, running

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs signals and /proc")


def fronts_of(process):
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return [
        int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]


def assert_gone(started):
    """Every process of the server holds its output open."""
    started.process.communicate(timeout=30)
    with pytest.raises((URLError, ConnectionError)):
        urlopen(started.url)


def test_a_busy_port_is_explained_and_ctrl_c_stops_the_server_quietly(tmp_path, capfd):
    with running(tmp_path) as first:
        assert first.url.startswith("http://127.0.0.1:")
        command = [sys.executable, "app.py", "--port", first.url.rpartition(":")[2]]
        second = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
        assert (second.returncode, "already in use" in second.stderr) == (1, True)
        for pid in (first.process.pid, *fronts_of(first.process)):
            os.kill(pid, signal.SIGINT)
        assert_gone(first)
    assert (first.process.returncode, capfd.readouterr().err) == (0, "")


def test_once_it_has_stopped_the_database_is_whole_in_one_file(tmp_path):
    with running(tmp_path / "data") as (url, process):
        _, (student,) = open_class(url, printed_link(process), 1)
        student.work_out(url, "11")
    shutil.copy(tmp_path / "data" / NAME, tmp_path)
    assert rows(tmp_path, "SELECT given FROM answers") == [('"11"',)]


def test_a_stalled_upload_does_not_keep_it_running(tmp_path):
    with running(tmp_path) as started, opened(started.url, head("/lab", 10**6) + b"train=a"):
        urlopen(f"{started.url}/teach/sign-in").close()
        started.process.terminate()
        assert_gone(started)


@pytest.mark.parametrize("name", ["SIGKILL", "SIGHUP"])
def test_a_killed_back_leaves_no_front_behind(tmp_path, name):
    hearing_hangups = ("env", "--default-signal=HUP", sys.executable, "app.py")
    with running(tmp_path, command=hearing_hangups) as started:
        started.process.send_signal(getattr(signal, name))
        assert_gone(started)


def test_under_nohup_a_hangup_changes_nothing_and_a_killed_front_stops_it_all(tmp_path):
    with running(tmp_path, command=("nohup", sys.executable, "app.py")) as started:
        fronts = fronts_of(started.process)
        started.process.send_signal(signal.SIGHUP)
        with urlopen(f"{started.url}/worksheet/key?seed=1&families=total", timeout=30) as response:
            assert response.status == 200
        assert fronts_of(started.process) == fronts
        cores = [core for front in fronts for core in os.sched_getaffinity(front)]
        assert sorted(cores) == sorted(os.sched_getaffinity(0))
        os.kill(fronts[0], signal.SIGKILL)
        assert_gone(started)
    assert started.process.returncode == 1
