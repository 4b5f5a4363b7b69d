"""`hayra ngram`: the n-gram lab on files."""

import json
import os
from typing import BinaryIO

import click

from ppl_core.ngram.fields import read_settings
from ppl_core.ngram.settings import MAX_ORDER, SMOOTHINGS, TOKENS, Settings
from ppl_core.reading.text import decode
from ppl_web.commands.refusal import reporting_refusals

_LEAKED = (
    "Warning: the training text also holds {} of the test sentences, "
    "which can make the perplexity look better than it is."
)


@click.command("ngram")
@click.argument("train", type=click.File("rb"))
@click.argument("test", type=click.File("rb"), required=False)
@click.option("--order", metavar="N", help=f"1 to {MAX_ORDER}.  [default: 2]")
@click.option("--smoothing", metavar="S", help=f"{', '.join(SMOOTHINGS)}.  [default: none]")
@click.option("--tokens", metavar="T", help=f"{', '.join(TOKENS)}.  [default: words]")
@click.option("--k", metavar="K", help="For add-k.  [default: 1]")
@click.option(
    "--discount", metavar="D", help="For absolute discounting and Kneser-Ney.  [default: 3/4]"
)
@click.option(
    "--weights",
    metavar="LIST",
    help="For interpolation: the uniform model's weight, then each order's.  [default: equal]",
)
@click.option("--vocabulary-size", metavar="V", help="Use this V in the formulas.")
@click.option("--min-count", metavar="C", help="Rarer training words become <UNK>.")
@click.option("--max-words", metavar="W", help="All but the W commonest words become <UNK>.")
@click.option("--hold-out", metavar="SHARE", help="Test on this share of TRAIN, in place of TEST.")
@click.option("--score-end/--no-score-end", default=True, help="Score </s> and count it in N.")
@click.option("--count-start", is_flag=True, help="Count <s> in N.")
@click.option(
    "--fold-alef", is_flag=True, help="Read every alef with a hamza or madda as a bare alef."
)
@click.option("--fold-ya", is_flag=True, help="Read alef maqsura as ya.")
@click.option("--fold-ta-marbuta", is_flag=True, help="Read ta marbuta as ha.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    train: BinaryIO, test: BinaryIO | None, as_json: bool, **options: str | bool | None
) -> None:
    """Train an n-gram model on TRAIN and print its perplexity on TEST."""
    if test is None and options["hold_out"] is None:
        raise click.UsageError("Give TEST or --hold-out.")
    fields = {name: str(value) for name, value in options.items() if value is not None}
    with reporting_refusals(as_json):
        settings = read_settings(fields)
        test_text = decode(test.read(), "test") if test else ""
        result = _experiment(decode(train.read(), "train"), test_text, settings)
    if leaked := result["test_sentences_in_training"]:
        click.echo(_LEAKED.format(leaked), err=True)
    if as_json:
        click.echo(json.dumps(result, ensure_ascii=False, indent=2))
    else:
        for name, value in result.items():
            if value != []:
                click.echo(f"{name}: {_plain(value)}")


def _experiment(train: str, test: str, settings: Settings) -> dict[str, object]:
    # Nothing here multiplies matrices, so NumPy need not start its BLAS threads as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from ppl_core.ngram.corpus import prepare
    from ppl_core.ngram.evaluation import evaluate
    from ppl_core.ngram.leaks import leaked_sentences

    run = evaluate(prepare(train, test, settings), settings)
    unseen = []
    if run.zeros:
        from ppl_core.ngram.zeros import unseen_ngrams

        unseen = [" ".join(ngram.tokens) for ngram in unseen_ngrams(run, limit=10)]
    return {
        "order": settings.order,
        "smoothing": settings.smoothing,
        "tokens": settings.preparation.tokenization.tokens,
        "n": run.score.n,
        "vocabulary_size": run.model.vocabulary_size,
        "unknown": run.unknown,
        "zeros": run.zeros,
        "first_unseen_ngrams": unseen,
        "fixed_discount_orders": list(run.model.fallback_orders),
        "test_sentences_in_training": len(leaked_sentences(run.corpus)),
        "perplexity": run.score.decimal,
    }


def _plain(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
