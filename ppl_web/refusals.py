"""What a refusal means over HTTP, and how the fix that it offers is taken."""

from collections.abc import Callable, Mapping

from ppl_core.errors import InputError, TooLargeError


def status_of(error: InputError) -> int:
    return 413 if isinstance(error, TooLargeError) else 422


def with_fix(
    fields: Mapping[str, str], attempt: Callable[[Mapping[str, str]], object]
) -> dict[str, str]:
    """The fields, mended by the fix whose button was pressed.

    A button sends only its number, and the fix is found again, so a long input travels once.
    """
    if "fix" in fields:
        try:
            attempt(fields)
        except InputError as error:
            chosen = {str(number): fix for number, fix in enumerate(error.fixes)}.get(fields["fix"])
            return {**fields, **chosen.fields} if chosen else dict(fields)
    return dict(fields)
