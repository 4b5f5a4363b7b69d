"""How a command reports input that it refuses."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import click

from ppl_core.errors import InputError
from ppl_web.page import MODES


@contextmanager
def reporting_refusals(as_json: bool, mode: str = "both", bullet: str = "-") -> Iterator[None]:
    """On an `InputError`, give its cause as the API or a page would, and exit with 1.

    Each fix follows a `bullet`, in which {} stands for its number.
    """
    try:
        yield
    except InputError as error:
        # Imported here so that a command which succeeds does not wait for the wording.
        from ppl_web.wording import error_json, explain, offer

        if as_json:
            click.echo(json.dumps(error_json(error), ensure_ascii=False, indent=2))
        else:
            for language in MODES[mode]:
                click.echo(explain(error).text(language), err=True)
                for number, fix in enumerate(error.fixes, start=1):
                    click.echo(f"  {bullet.format(number)} {offer(fix).text(language)}", err=True)
        raise click.exceptions.Exit(1) from error
