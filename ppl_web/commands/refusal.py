"""How a command reports input that it refuses."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import click

from ppl_core.errors import InputError
from ppl_web.page import MODES


@contextmanager
def reporting_refusals(as_json: bool, mode: str = "both") -> Iterator[None]:
    """On an `InputError`, give its cause as the API or a page would, and exit with 1."""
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
                for fix in error.fixes:
                    click.echo(f"  - {offer(fix).text(language)}", err=True)
        raise click.exceptions.Exit(1) from error
