"""The data folder, whose files only their owner may read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path


def data_folder(chosen: Path | None) -> Path:
    return (chosen or user_data_path("hayra", appauthor=False)).absolute()


def make_folder_of(file: Path) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """An empty private file to fill, which takes the name only once it is whole and on the disk."""
    descriptor, name = tempfile.mkstemp(dir=file.parent, prefix=f".{file.name}-")
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
