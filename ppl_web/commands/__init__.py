"""The `hayra` command. Each subcommand is a module here with a `command`, imported on demand."""

import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import click

_COMMANDS = ["backup", "calc", "check", "ngram", "secret", "serve"]


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"{__name__}.{name}").command if name in _COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] != "serve":
            ctx.with_resource(_collector_paused())
        return super().resolve_command(ctx, args)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A short command makes little garbage in cycles, and looking for it slows every import."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # This spares the last sweep, at exit.
        gc.enable()


@click.group(cls=_LazyGroup)
@click.version_option(package_name="hayra")
def main() -> None:
    """Learn language-model perplexity step by step, in English and Arabic."""
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a pipe in a code page that has no Arabic.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
