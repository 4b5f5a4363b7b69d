"""Starts the real server for each line of input, without paying for the imports each time.

It prints each server's process group, and then the server prints its own lines.
"""

import os
import sys
from pathlib import Path

from granian.server.mp import WorkerProcess

from ppl_core import calculate
from ppl_web.factory import create_app
from ppl_web.serving import server
from ppl_web.settings import Settings
from tests.classroom.support import LESSON

if __name__ == "__main__":
    settings = Settings(data=Path(sys.argv[1]), port=0)
    calculate(total="sqrt(1/4)", n=2)
    app = create_app(settings)
    for path in ("/", f"{LESSON}?block=your-root&answer=7"):
        app.test_client().get(path)
    # Its templates are compiled by now, and it has not touched the data folder.
    server.load = lambda *_, **__: app
    # Granian would spawn its worker, which takes a second to import everything again.
    WorkerProcess._spawn_method = "fork"
    for _ in sys.stdin:
        if os.fork() == 0:
            os.setsid()
            print(os.getpid(), flush=True)
            server.serve(server.claim_port(settings))
            os._exit(0)
        os.wait()
