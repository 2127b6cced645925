"""Who wrote the stock plugin's triples. It did not say, but Hermes' transcripts hold each call."""

import json
from contextlib import suppress
from pathlib import Path

from hermes_scope.providers.mnemosyne.maintenance.files import reading
from hermes_scope.providers.mnemosyne.maintenance.inherited import Triple

_CALLS = """
    SELECT asked.session_id, json_extract(call.value, '$.function.arguments'), answer.content
    FROM messages asked, json_each(asked.tool_calls) call, messages answer
    WHERE instr(asked.tool_calls, :tool) AND json_valid(asked.tool_calls)
        AND json_extract(call.value, '$.function.name') = :tool
        AND answer.session_id = asked.session_id
        AND answer.tool_call_id = json_extract(call.value, '$.id')
    ORDER BY asked.id"""


def authors(home: Path) -> dict[Triple, str]:
    """The session in which each triple was added."""
    with reading(home / "state.db") as db:
        calls = db.execute(_CALLS, {"tool": "mnemosyne_triple_add"}).fetchall()
    found: dict[Triple, str] = {}
    for session, arguments, reply in calls:
        with suppress(ValueError, TypeError, KeyError):  # The call failed, and stored nothing.
            given = json.loads(arguments)
            parts = (str(given[name]) for name in ("subject", "predicate", "object"))
            # A branch copies the messages of the session before it.
            found.setdefault(Triple(int(json.loads(reply)["triple_id"]), *parts), session)
    return found
