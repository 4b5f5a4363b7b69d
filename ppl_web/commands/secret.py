"""`hayra secret`"""

from typing import Any

import click

from ppl_web.classroom.folder import data_folder
from ppl_web.classroom.secret import Secret
from ppl_web.commands.options import data_option, option, read_settings
from ppl_web.settings import Settings


@click.command("secret")
@click.option("--replace", is_flag=True, help="Make a new one, which signs every instructor out.")
@data_option
@option("port", default=Settings.port, type=click.IntRange(1, 65535), help="The server's port.")
@option("public-url", help="The server's public address, if it has one.")
def command(replace: bool, **options: Any) -> None:
    """Print the instructor's sign-in link. The server may be running."""
    settings = read_settings(**options)
    folder = data_folder(settings.data)
    try:
        secret = Secret(folder).replace() if replace else Secret(folder).current()
    except OSError as error:
        raise click.ClickException(f"Cannot write in {folder}: {error.strerror}") from error
    click.echo(f"For the classes in {folder}:", err=True)
    click.echo(settings.sign_in_link(secret))
