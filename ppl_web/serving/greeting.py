"""What the server prints as it starts."""

from collections.abc import Iterator

from ppl_web.addresses import configured_origin
from ppl_web.classroom.service import Classroom
from ppl_web.classroom.store.file import StoreError, explaining
from ppl_web.settings import Settings


def greeting(settings: Settings, classroom: Classroom) -> str:
    """It opens the classroom, to tell whether that works."""
    return "\n".join([*_addresses(settings), *_open_classroom(classroom, settings)])


def _addresses(settings: Settings) -> Iterator[str]:
    yield f"Hayra is at {settings.own_address}/ (Ctrl-C stops it)"
    origin = configured_origin(settings)
    if origin.reachable:
        yield f"Students open {origin.url}{settings.prefix}/"
    else:
        yield "Only this computer can open it. On a network, --host 0.0.0.0 lets a class in."


def _open_classroom(classroom: Classroom, settings: Settings) -> Iterator[str]:
    try:
        classroom.database.open()
        with explaining(classroom.database.file.parent):
            link = settings.sign_in_link(classroom.secret.current())
    except StoreError as error:
        yield f"The classroom is off, but the lessons work. {error.message}"
    else:
        yield f"Classes are kept in {classroom.database.file.parent}"
        yield f"The instructor signs in at {link} (keep this link to yourself)"
