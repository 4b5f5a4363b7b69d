"""`hayra serve`"""

import errno
from pathlib import Path
from typing import Any

import click

from ppl_web.commands.options import data_option, option, read_settings
from ppl_web.serving.server import claim_port, serve
from ppl_web.settings import Settings

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command("serve")
@option("host", default=Settings.host, help="Where to listen. 0.0.0.0 lets a classroom in.")
@option("port", default=Settings.port, type=click.IntRange(0, 65535), help="0 takes a free one.")
@data_option
@option("lessons", type=_FOLDER, help="Lessons that add to or replace the built-in ones.")
@option("corpora", type=_FOLDER, help="Text files to offer in the n-gram lab.")
@option("public-url", help="The address at which students reach this server.")
def command(**options: Any) -> None:
    """Serve the lessons, the calculator and the classroom."""
    wanted = read_settings(**options)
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
