"""Whether a prompt holds what a question needs."""

BUDGET = 2000
_RUN, _ENOUGH = 30, 160


def evidence_found(question, prefetch, context=""):
    """Whether any of the question's evidence is quoted, and whether all of it is."""
    shown = _collapsed(f"{context} {prefetch[:BUDGET]}")
    found = [is_quoted(_collapsed(turn), shown) for turn in question.evidence]
    return any(found), bool(found) and all(found)


def is_quoted(turn, shown):
    """Runs of 30 characters that are shown must cover 160 of the turn's, or four fifths."""
    run = min(_RUN, len(turn))
    starts = (start for start in range(len(turn) - run + 1) if turn[start : start + run] in shown)
    covered = {place for start in starts for place in range(start, start + run)}
    return len(covered) >= min(_ENOUGH, 0.8 * len(turn))


def is_answered(question, prefetch, context):
    """The everyday suite's rule. What memory put in the context earlier counts too."""
    shown = _collapsed(prefetch[:BUDGET])
    if not question.expect:
        return not shown
    shown = f"{_collapsed(context)} {shown}"
    places = [_first(each if isinstance(each, list) else [each], shown) for each in question.expect]
    stale = _first(question.outdated, shown)
    return None not in places and (stale is None or stale > max(places))


def _first(texts, shown):
    places = (shown.find(_collapsed(str(text))) for text in texts)
    return min((place for place in places if place != -1), default=None)


def _collapsed(text):
    return " ".join(text.split())
