"""`hayra check`"""

from pathlib import Path

import click

from ppl_web import paths
from ppl_web.course.library import Library, stamps
from ppl_web.page import LANGUAGES, Language
from ppl_web.wording import t


@click.command("check")
@click.argument(
    "folder",
    metavar="[DIR]",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="HAYRA_LESSONS",
    default=paths.LESSONS,
)
@click.option("--lang", "language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def command(folder: Path, language: Language) -> None:
    """Report every fault in a folder of lessons, as file:line: cause."""
    files = stamps(folder)
    if not files:
        raise click.ClickException(f"{folder}: {t('faults.no-lessons').text(language)}")
    faults = Library(folder).course().faults
    for fault in faults:
        click.echo(f"{fault.file}:{fault.line}: {fault.cause.text(language)}")
    if faults:
        raise click.exceptions.Exit(1)
    click.echo(f"No faults in {len(files)} lesson file{'s' * (len(files) > 1)}.")
