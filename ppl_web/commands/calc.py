"""`hayra calc`"""

import json
import sys
from typing import BinaryIO

import click

from ppl_core.calculator import STARTS, work_out
from ppl_core.powers import BASES
from ppl_core.reading.text import decode
from ppl_core.scores import KINDS
from ppl_web.commands.refusal import reporting_refusals
from ppl_web.page import MODES
from ppl_web.refusals import with_fix
from ppl_web.working.report import working_json, working_lines


@click.command("calc")
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--probs", help="One value for each token, in place of FILE.")
@click.option("--total", help="The probability of the whole text. Needs --n.")
@click.option("--loss", help="A mean loss, in nats unless --kind gives another base.")
@click.option("--n", "-n", help="The number of tokens. Overrides the count of values.")
@click.option("--kind", help=f"What the values are: {', '.join(KINDS)}.")
@click.option("--base", help=f"The base of the log route: {', '.join(BASES)}.")
@click.option(
    "--fix",
    "fixes",
    metavar="K",
    type=click.IntRange(1),
    multiple=True,
    help="Take the Kth fix that a refusal offered.",
)
@click.option("--lang", type=click.Choice(list(MODES)), default="both", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print what /api/perplexity returns.")
def command(
    file: BinaryIO | None, fixes: tuple[int, ...], lang: str, as_json: bool, **options: str | None
) -> None:
    """Work out a perplexity, step by step, from FILE or standard input."""
    fields = {name: value for name, value in options.items() if value is not None}
    with reporting_refusals(as_json, lang, bullet="--fix {}:"):
        if file or fields.keys().isdisjoint(STARTS):
            fields["probs"] = decode((file or sys.stdin.buffer).read())
        for number in fixes:
            fields = with_fix(fields | {"fix": str(number - 1)}, work_out)
        working = work_out(fields)
    if as_json:
        click.echo(json.dumps(working_json(working), ensure_ascii=False, indent=2))
    else:
        click.echo("\n".join(working_lines(working, MODES[lang])))
