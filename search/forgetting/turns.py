"""The clauses that go from a turn that is known to be about a fact."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from hermes_scope.core.entries import Turn
from hermes_scope.search.forgetting.claims import Claim, among, is_correction
from hermes_scope.search.forgetting.clauses import Place, parts, placed
from hermes_scope.search.forgetting.reading import LIKE, VAGUE, Reading, digest, forms_in, read
from hermes_scope.search.language.function_words import english, languages_of

Clauses = Mapping[Place, Reading]

_OPENING = 2
"""How many sentences a reply may spend on what it was told, before it turns to the rest."""
_FEW = 3
_LIKING = {LIKE, digest("want")}
_UNSAYS = re.compile(
    r"(?<!n['’]t )(?<!not )(?<!never )\b(?:forg[eo]t|delet|eras|remov|wip(?:e|ing)|verg[ie]ss|lösch"
    r"|vergeet|oubli|supprim|olvid|borr[ae]\b|esque[çc]|dimentic|zapomn|unut\b|забу|забы|удал)"
    r"|(?:n['’]t|not|stop) (?:keep|stor|remember)|\b(?:from|out of) (?:your )?memory"
    r"|忘|删|削除|잊|삭제|भूल",
    re.IGNORECASE,
)
_REQUEST = re.compile(r"\b(?:please|you|need|want|would like|help|remember|save)\b", re.IGNORECASE)
_DIARY = re.compile(r"(?:just |finally )?(?:\w{3,}[^\We]ed|got|had|been|lost|went) ", re.IGNORECASE)
_LOOK_UP = re.compile(
    r"(?:^|[.!?] |please |you )(?:check|look|read|scan|inspect|search|go through|find out)\b",
    re.IGNORECASE | re.MULTILINE,
)


def asks_to_forget(message: str) -> bool:
    return _UNSAYS.search(message) is not None


def holding(claim: Claim, clauses: Clauses) -> Iterator[Place]:
    """The clauses that hold a claim, less those that repeat some of it to say another thing."""
    found = {at: shared for at, each in clauses.items() if (shared := claim.shared(each.loosely))}
    held, sentences = set[int](), set()
    values = {*claim.numbers, *claim.names} - {*claim.subjects, *VAGUE}
    for at in sorted(found, key=lambda at: (-len(found[at]), len(clauses[at].words))):
        clause, new, added = clauses[at], found[at] - held, len(claim.added(clauses[at]))
        is_part = new & values or (new & claim.keys_in(clause) and added <= _FEW * len(new))
        is_repeat = at[0] in sentences and found[at] & {*claim.numbers, claim.words[-1][0]} - VAGUE
        is_needed = not held or is_part or is_repeat or (len(new) >= added and found[at] - VAGUE)
        if is_needed and claim.is_outdated_in(clause):
            held |= new
            sentences.add(at[0])
            yield at


def telling(claim: Claim, clauses: Clauses, *, is_sure: bool) -> list[Place]:
    """Where a message tells it. If that `is_sure` to be somewhere, any of its words will do."""
    clauses = {at: clause for at, clause in clauses.items() if claim.shared(clause.loosely)}
    own = {at: clause for at, clause in clauses.items() if not claim.is_contradicted(clause)}
    found = list(holding(claim, own))
    held = {word for at in found for word in claim.shared(own[at].loosely)}
    keys = {word for at in found for word in claim.keys_in(own[at])}
    # Its last word may be a common one, and whom it is about is spoken of at other times too.
    chance = {claim.words[-1][0]}.difference(claim.names, claim.numbers).union(claim.subjects)
    if keys - chance or (keys and (is_sure or 2 * len(held) >= len(claim.words))):
        return found
    if not is_sure:
        return []
    if claim.outdated and not among(claim.outdated, {*claim.names, *claim.numbers}):
        claim = replace(claim, outdated=None)  # What has changed was said in other words.
    return [
        at
        for at in holding(claim, {at: c for at, c in clauses.items() if not claim.has_rival_in(c)})
        if claim.shared(clauses[at].loosely) - {LIKE}
    ][:1]


def guessed(claims: Sequence[Claim], turn: Turn, others: Iterable[str]) -> list[Place]:
    """A fact about the person, saved in other words, came from what they said of themselves.

    That is not what the turn's `others` were saved from. Nor is it if the model was sent to look
    something up, or if its reply has the fact and nothing of that sentence.
    """
    saved = {form for other in others for form in read(other).forms} - {LIKE}
    replied = forms_in(turn.assistant)
    is_reported = any(among(claim.words, replied) >= claim.telling for claim in claims)
    found = [
        span
        for span, sentence in parts(turn.user).items()
        if _tells_of_self(sentence) and saved.isdisjoint(sentence.forms)
        if any(_may_reword(claim, sentence) for claim in claims if claim.is_personal)
        if not (is_reported and replied.isdisjoint(sentence.forms))
    ]
    found = [span for span in found if parts(turn.user)[span].is_personal] or found
    is_plain = len(found) == 1 and not _LOOK_UP.search(turn.user)
    return list(placed(turn.user, found)) if is_plain else []


def asking(claims: Sequence[Claim], clauses: Clauses) -> list[Place]:
    """A request to forget names the fact, even if it has none of its words."""
    found = [at for at, clause in clauses.items() if asks_to_forget(clause.text)]
    sentences = {span for span, _ in found}
    naming = [
        at
        for at, clause in clauses.items()
        if at[0] in sentences and any(claim.shared(clause.loosely) for claim in claims)
    ]
    return naming or (found if claims and len(found) == 1 and not is_correction(claims) else [])


def echoes(
    claims: Sequence[Claim], reply: str, cut: Collection[Reading], rest: str
) -> Iterator[Place]:
    """The clauses of a reply that take up the fact, or what was `cut` from the message.

    What the `rest` of the message speaks of, the reply may too.
    """
    spared = {form for sentence in parts(rest).values() for form in sentence.loosely.forms}
    spared.update(*(claim.subjects for claim in claims))
    is_reworded = all(2 * len(c.shared(each)) < len(c.words) for c in claims for each in cut)
    said = [word for clause in cut for word in clause.words if spared.isdisjoint(word)]
    said = said if is_reworded and not is_correction(claims) else []
    opening = list(parts(reply))[:_OPENING]
    for at, clause in placed(reply, parts(reply)).items():
        # Further on, a long reply has turned to other things, and one word is more often chance.
        is_direct = at[0] in opening or clause.is_personal
        loose, confirms = clause.loosely, asks_to_forget(clause.text)
        heard = among(said, loose.forms) - VAGUE
        if heard and (confirms or (is_direct and (len(heard) > 1 or among(said, clause.roots)))):
            yield at
        for claim in claims:
            shared = claim.shared(loose) - among(claim.words, spared)
            words = shared - VAGUE | shared & among(claim.outdated or (), loose.forms)
            is_much = words & claim.telling - VAGUE or 2 * len(words) > len(claim.words)
            is_short = cut and len(claim.added(clause)) <= (_FEW if clause.is_personal else 1)
            is_hint = len(words) > 1 or words & claim.keys_in(clause) or claim.outdated or is_short
            is_echo = is_much or confirms or (is_direct and is_hint)
            if words and is_echo and not claim.is_contradicted(clause):
                yield at


def repeating(claims: Iterable[Claim], reply: str) -> Iterator[Place]:
    """Where a reply tells it to the person, even if only to say that it is no longer so."""
    for claim in (claim for claim in claims if claim.may_be_in(reply, "message")):
        found = (span for span, sentence in parts(reply).items() if claim.is_mentioned(sentence))
        yield from holding(claim, placed(reply, found))


def acknowledgement(reply: str, rest: str) -> Iterable[Place]:
    """With no word to go by, a reply's opening goes, up to where it takes up the rest."""
    sentences, others = parts(reply), forms_in(rest)
    opening = takewhile(lambda span: others.isdisjoint(sentences[span].forms), sentences)
    return placed(reply, islice(opening, min(_OPENING, max(0, len(sentences) - bool(rest)))))


def _may_reword(claim: Claim, sentence: Reading) -> bool:
    """A liking that was not told as one is what the model made of the conversation."""
    is_liking = not _LIKING.isdisjoint(claim.own)
    is_inferred = is_liking and _LIKING.isdisjoint(sentence.forms) and not _is_foreign(sentence)
    return not (is_inferred or (claim.shared(sentence) and claim.is_contradicted(sentence)))


def _tells_of_self(sentence: Reading) -> bool:
    """Many languages do without "I", and so does English in haste."""
    if sentence.is_question or sentence.subjects or _REQUEST.search(sentence.text):
        return False
    is_own = sentence.is_personal or _is_foreign(sentence) or _DIARY.match(sentence.text)
    return bool(sentence.words and is_own)


def _is_foreign(sentence: Reading) -> bool:
    tokens = sentence.text.casefold().split()
    foreign = [t for t in tokens if t not in english() and (languages_of(t) or not t.isascii())]
    return len(foreign) > sum(token in english() for token in tokens)
