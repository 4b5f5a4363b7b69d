"""Build the wheel, install it away from the checkout, and compare the pages that it serves.

It needs a package index, so CI runs it apart from the tests: `python -m tests.check_wheel`.
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import urlopen

from tests.serving import ROOT, running

PATHS = [
    "/",
    "/lessons/colors?lang=ar",
    "/calculator?probs=1/2+1/3",
    "/practice?family=bigram&level=2&seed=417",
    "/glossary",
    "/cards/anki.txt",
    "/worksheet/key?families=logs&seed=7",
    "/static/css/all.css",
    # A sample corpus, scored in a worker process.
    "/lab/tokens.csv?corpus=kitchen.ar.txt&hold_out=0.1&smoothing=kneser-ney",
]


def page(url, path):
    """Without the server's own address, which a link to share holds."""
    return urlopen(url + path).read().replace(url.encode(), b"")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pip = [sys.executable, "-m", "pip", "--quiet"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
        install = [
            programs / "pip",
            "--quiet",
            "install",
            "--constraint",
            ROOT / "requirements.txt",
        ]
        subprocess.run([*install, *folder.glob("*.whl")], check=True)
        subprocess.run([programs / "hayra", "check"], cwd=folder, check=True)
        command = (programs / "hayra", "serve")
        with (
            running(folder / "a", command=command, cwd=folder) as installed,
            running(folder / "b") as checkout,
        ):
            for path in PATHS:
                if page(installed.url, path) != page(checkout.url, path):
                    sys.exit(f"The wheel and the checkout differ at {path}")
    print("The wheel serves the same pages as the checkout.")


if __name__ == "__main__":
    main()
