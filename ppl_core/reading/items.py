"""One item of a column, where it is more than a simple number: a run, a sum, or a mistake."""

import re

from ppl_core.arithmetic import INFINITY, Number
from ppl_core.reading.numbers import DECIMAL, value_of
from ppl_core.scores import Kind

_BRACKETED = r"\((?:[^()]|\([^()]*\))*\)"
_RUN = re.compile(
    rf"(?P<base>{_BRACKETED}|{DECIMAL}(?:e-?[0-9]+|%)?)"
    r"\^(?P<open>\()?(?P<repeat>[1-9][0-9]{0,11})(?(open)\))"
)
_BRACKETED_POWER = re.compile(rf"\((?P<power>(?:{_BRACKETED}|{DECIMAL})\^\(?[0-9]+\)?)\)")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ء-ي]{4,6}"
_DATE = re.compile(
    r"[0-9]{1,4}([-/])[0-9]{1,2}\1[0-9]{1,4}"
    rf"|[0-9]{{1,2}}-(?:{_MONTH})|(?:{_MONTH})-[0-9]{{2}}"
)
# Each has a value as one number, but was as likely typed for several tokens.
_SEVERAL_TOKENS = re.compile(
    r"(?!1-)-?[0-9.]+(?:[-+][0-9.]+)+"  # 0.5+0.25, -1-2
    r"|\([0-9./^ ]+(?:×(?!10\^)[0-9./^ ]+)+\)(?:\^.*)?"  # (0.5×0.25)^2
    r"|\([0-9.]+\^[0-9]+\)\^.*"  # (0.5^2)^3
    r"|[0-9.]+(?:/[0-9.]+){2,}"  # 0.5/0.25/0.1
    r"|-[0-9.]+\^\(?[0-9]+\)?"  # -2^3
    r"|0?\.[0-9]+\^(?:0|[0-9]+(?:\.0*|e\+?[0-9]+))"  # 0.5^0, 0.5^2.0
)
_SUM = re.compile(r"[+-](?<=[0-9.)%].)")
_MINUS_INFINITY = {"-inf", "-infinity", "-∞"}


def doubt_about(spelled: str, is_one_token: bool) -> str | None:
    """The code of a reason not to take an item at its value."""
    if _DATE.fullmatch(spelled):  # which is what a spreadsheet makes of 1/2
        return "date"
    return "one-or-several" if not is_one_token and _SEVERAL_TOKENS.fullmatch(spelled) else None


def read_run(spelled: str, kind: Kind) -> tuple[Number, int]:
    """The value, and how many tokens in a row have it. Raises one of `UNREADABLE`."""
    if spelled in _MINUS_INFINITY:
        return -INFINITY, 1
    if bracketed := _BRACKETED_POWER.fullmatch(spelled):
        spelled = bracketed["power"]
    run = _RUN.fullmatch(spelled)
    if run and (kind == "probability" or spelled.startswith("(")):
        return value_of(run["base"]), int(run["repeat"])
    return value_of(spelled), 1


def with_other_sign(item: str) -> str:
    if _SUM.search(item):
        return f"-({item})"
    if item.startswith("-"):
        return item[1:]
    return f"-{item.lstrip('+')}" if item else ""


def likely_probability(item: str, value: Number) -> str:
    """What was probably meant by an item above 1: a fraction the right way up, or a percentage."""
    top, slash, bottom = item.partition("/")
    if slash and top.isdigit() and bottom.isdigit():
        return f"{bottom}/{top}"
    return f"{item}%" if value <= 100 and item.replace(".", "").replace(",", "").isdigit() else item
