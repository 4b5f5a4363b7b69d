"""The server's settings as options, which the commands that look after its data share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ppl_web.settings import Settings


def option(name: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    variable = f"HAYRA_{name.upper().replace('-', '_')}"
    return click.option(
        f"--{name}", envvar=variable, show_envvar=True, show_default=True, **details
    )


data_option = option(
    "data", type=click.Path(file_okay=False, path_type=Path), help="Where classes are kept."
)


def read_settings(**options: Any) -> Settings:
    try:
        return Settings(**options)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--public-url") from error
