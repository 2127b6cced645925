"""Tools for the session's scratchpad, and for links between memories."""

from pydantic import Field

from hermes_scope.core.tools import Arguments, Reply, tool
from hermes_scope.providers.mnemosyne import library
from hermes_scope.providers.mnemosyne.arguments import Share
from hermes_scope.providers.mnemosyne.session import MnemosyneSession


class Note(Arguments):
    content: str


@tool(core=False)
def mnemosyne_scratchpad_write(session: MnemosyneSession, args: Note) -> Reply:
    """Add a working note for this session."""
    with session.memories.bank() as (bank, beam):
        note = beam.scratchpad_write(args.content)
        with bank.writing() as db:
            session.memories.undo.note(db, [f"note:{note}"])
    return {"status": "written", "id": note}


@tool(core=False, stores=False)
def mnemosyne_scratchpad_read(session: MnemosyneSession, args: Arguments) -> Reply:
    """Read this session's working notes."""
    with session.memories.bank() as (_, beam):
        entries = beam.scratchpad_read()
    return {"entries_count": len(entries), "entries": entries}


@tool(core=False, stores=False)
def mnemosyne_scratchpad_clear(session: MnemosyneSession, args: Arguments) -> Reply:
    """Delete this session's working notes."""
    with session.memories.bank() as (_, beam):
        beam.scratchpad_clear()
    return {"status": "cleared"}


class Link(Arguments):
    source_id: str
    target_id: str
    relationship: str
    weight: Share = 0.5


@tool(core=False)
def mnemosyne_graph_link(session: MnemosyneSession, args: Link) -> Reply:
    """Link two memories by their ids."""
    with session.memories.bank() as (_, beam):
        library.link(beam, args.source_id, args.target_id, args.relationship, args.weight)
    ends = {"source": args.source_id, "target": args.target_id}
    return {"status": "linked", **ends, "relationship": args.relationship, "weight": args.weight}


class Walk(Arguments):
    seed_memory_id: str
    max_hops: int = Field(2, ge=1, le=10)
    edge_type: str | None = None
    min_weight: Share = 0.0


@tool(core=False, stores=False)
def mnemosyne_graph_query(session: MnemosyneSession, args: Walk) -> Reply:
    """Follow links from a memory, and list the ids that they lead to."""
    with session.memories.bank() as (_, beam):
        related = beam.episodic_graph.find_related_memories(
            args.seed_memory_id, args.max_hops, args.edge_type or "", args.min_weight
        )
    asked = dict(args) | {"edge_type": args.edge_type or "all"}
    return {**asked, "count": len(related), "results": related}


TOOLS = (
    mnemosyne_scratchpad_write,
    mnemosyne_scratchpad_read,
    mnemosyne_scratchpad_clear,
    mnemosyne_graph_link,
    mnemosyne_graph_query,
)
