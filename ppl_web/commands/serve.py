"""`hayra serve`"""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ppl_web.server import claim_port, serve
from ppl_web.settings import Settings

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _option(name: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    variable = f"HAYRA_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


@click.command("serve")
@_option("host", default=Settings.host, help="Where to listen. 0.0.0.0 lets a classroom in.")
@_option("port", default=Settings.port, type=click.IntRange(0, 65535), help="0 takes a free one.")
@_option("data", type=click.Path(file_okay=False, path_type=Path), help="Where classes are kept.")
@_option("lessons", type=_FOLDER, help="Lessons that add to or replace the built-in ones.")
@_option("corpora", type=_FOLDER, help="Text files to offer in the n-gram lab.")
@_option("public-url", help="The address at which students reach this server.")
def command(**options: Any) -> None:
    """Serve the lessons and the calculator."""
    try:
        wanted = Settings(**options)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--public-url") from error
    try:
        settings = claim_port(wanted)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {wanted.port} is already in use, perhaps by another Hayra. "
                f"Stop that program, or choose another port: --port {wanted.port % 65535 + 1}"
            ) from error
        raise click.ClickException(
            f"Cannot listen on {wanted.host}:{wanted.port}: {error.strerror}"
        ) from error
    serve(settings)
