"""Starting the real server."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent


class Running(NamedTuple):
    url: str
    process: subprocess.Popen


@contextmanager
def running(data, *options, command=(sys.executable, "app.py"), cwd=ROOT):
    """The server on a free port. What it printed after its first line is left to be read."""
    arguments = [*command, "--port", "0", "--data", str(data), *map(str, options)]
    with subprocess.Popen(arguments, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = re.search(r"http://[^/]+", process.stdout.readline())[0]
            wait_for(url)
            yield Running(url, process)
        finally:
            process.terminate()


def wait_for(url):
    for _ in range(200):
        with suppress(OSError), urlopen(f"{url}/healthz"):
            return
        time.sleep(0.05)
    raise TimeoutError(url)
