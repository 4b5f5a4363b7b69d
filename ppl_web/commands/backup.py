"""`hayra backup`"""

from pathlib import Path

import click

from ppl_web.classroom.folder import data_folder
from ppl_web.classroom.store.file import NAME, StoreError, back_up
from ppl_web.commands.options import data_option


@click.command("backup")
@click.argument("copy", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def command(copy: Path, data: Path | None) -> None:
    """Copy every class to one new file. The server may be running."""
    database = data_folder(data) / NAME
    if not database.exists():
        raise click.ClickException(f"There is no {database}. Give the server's folder with --data.")
    if copy.exists():
        raise click.ClickException(f"{copy} already exists. Choose another name.")
    try:
        back_up(database, copy)
    except StoreError as error:
        raise click.ClickException(f"No backup was made. {error.message}") from error
    click.echo(f"Copied {database} to {copy}")
