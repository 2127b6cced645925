"""Find credentials in text, and nothing else.

A credential shows itself in one of four ways, and each has a module: by its own form (`issued`),
as base64 (`encoded`), by its place in a URL, header or command (`syntax`), or by what it is called
(`named`).

Time is linear: every pattern starts at a literal or a boundary, and never backtracks over an
unbounded run. Only single characters repeat possessively: before Python 3.11.5, groups that do
can mismatch.
"""

from hermes_scope.core.credentials import encoded, issued, named, syntax


def spans(text: str) -> list[tuple[int, int]]:
    """Where the credentials are, in order. They may overlap."""
    # A search for a literal is many times quicker than one that ignores case.
    lowered = text.replace("İ", "I").lower()  # The one letter whose lower case is longer.
    by_form = *issued.spans(text), *encoded.spans(text, spans)
    return sorted([*by_form, *syntax.spans(text, lowered), *named.spans(text, lowered)])
