"""The stock Hindsight provider's three tools, under its names and with its replies."""

from pydantic import Field

from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.hindsight.settings import Words
from hermes_scope.providers.hindsight.state import HindsightState

_NOTHING = "No relevant memories found."


class Retain(Arguments):
    content: str
    context: str | None = Field(None, description="A short label, such as 'user preference'")
    tags: Words | None = None


class Query(Arguments):
    query: str


@tool()
def hindsight_retain(state: HindsightState, args: Retain) -> Reply:
    """Save something to Hindsight, which extracts its facts for later recall."""
    state.retain(args.content, args.context, args.tags or ())
    return {"result": "Memory stored successfully."}


@tool()  # The server may keep a query, so none is sent off the record.
def hindsight_recall(state: HindsightState, args: Query) -> Reply:
    """Search Hindsight's memories, most relevant first."""
    lines = (f"{rank}. {text}" for rank, text in enumerate(state.search(args.query), 1))
    return {"result": "\n".join(lines) or _NOTHING}


@tool()
def hindsight_reflect(state: HindsightState, args: Query) -> Reply:
    """Have Hindsight reason over all its memories to answer a question. Slower than recall."""
    return {"result": state.reflect(args.query) or _NOTHING}


TOOLS = (hindsight_retain, hindsight_recall, hindsight_reflect)
