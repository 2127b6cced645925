"""What `scope` promises beyond any provider: exact banks, lineage and speakers, and undo."""

import json
import os
from collections.abc import Hashable, Iterable
from dataclasses import replace

from hypothesis import strategies as st
from hypothesis.stateful import initialize, rule

from hermes_scope.conformance.audit import Trial
from hermes_scope.conformance.frontends import Seat, Terminal
from hermes_scope.conformance.hosted import HostedMachine
from hermes_scope.conformance.model import OWNER, Fact, Fate, Write, revived
from hermes_scope.conformance.sessions import PICK, WHO, one_of, recorded
from hermes_scope.conformance.world import Origin

_PROJECTS = ("garden", "kitchen")


class StrictMachine(HostedMachine):
    # Other providers may well keep a group's memories by member, so only `scope` meets one.
    front_ends = (
        *("CLI", "gateway", "CLI", "gateway with a group") * 2,
        *("API server", "API server with keyless clients"),
    )
    bank_templates = ("", "{session}", "{project}")

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self._exported = ""
        self._undone: list[Write] = []
        self._turn_banks: dict[tuple[Fact, str], Hashable] = {}
        """Where turns began whose bank has changed since, by their fact and session."""
        self._projects: dict[str, str] = {}
        """By session, once a turn of it has ended."""
        self._earlier_sessions: set[str] = set()
        self._work_in(_PROJECTS[0])

    @initialize(bank=one_of("bank_templates"), owners=st.booleans())
    @recorded
    def choose_settings(self, bank: str, owners: bool) -> None:
        chosen = {"bank": bank, "owners": owners and ["telegram:1001"]}
        for name, value in chosen.items():
            if value:
                self.note(f"the settings say {name}: {json.dumps(value)}")
                self.world.settings[name] = value

    @rule(pick=PICK)
    def change_project(self, pick: int) -> None:
        """A session keeps the project that it began in, wherever it is resumed."""
        self.say(who=0, late=False)
        self.restart_elsewhere()
        self.say(who=0, late=False)
        self.resume(who=0, pick=pick)
        self.save(who=0, pick=pick)

    @recorded
    def restart_elsewhere(self) -> None:
        if self.world.settings.get("bank") == "{project}":
            project = _PROJECTS[self._project == _PROJECTS[0]]
            self.exit()
            self.launch("CLI")
            self.note(f"its working folder is {project}")
            self._work_in(project)

    @rule(bank=st.sampled_from(["", "work", "play"]))
    @recorded
    def export_bank(self, bank: str) -> None:
        """It moves the next call. A turn that is running stays in the bank where it began."""
        for seat in self.process.seats.values():
            for fact in Fact.all_in(seat.turn):
                self._turn_banks.setdefault((fact, seat.session), self.bank_of(seat, "mnemosyne"))
        self._export("MNEMOSYNE_BANK", bank)

    @rule(who=WHO, pick=PICK, bank=st.sampled_from(["work", "play"]))
    def change_bank_mid_turn(self, who: int, pick: int, bank: str) -> None:
        self.save(who=who, pick=pick)
        self.export_bank(bank=bank)
        self.save(who=who, pick=pick)

    @rule(who=WHO, pick=PICK)
    def take_turns(self, who: int, pick: int) -> None:
        """In a group, the second speaker's agent finds the first one's scope still open."""
        self.say(who=who, late=False)
        self.save(who=who + 1, pick=pick)

    @rule(who=WHO, pick=PICK, change=st.sampled_from(["set", "unset", "set unset", ""]))
    @recorded
    def save_between_turns(self, who: int, pick: int, change: str) -> None:
        """Outside a turn, a change of HERMES_SESSION_ID alone moves the owner's next call."""
        if (seat := self.seat(who)).was_interrupted:
            self.join_turn(seat)
        self.end_turn(seat)
        self.process.run_workers(held_too=True)
        seat.live_agent()
        for action in change.split():
            session = f"exported-{self.audit.next_fact().number}" if action == "set" else ""
            self._export("HERMES_SESSION_ID", session)
            if session and isinstance(seat, Terminal):
                self._exported = session
            self.save_by_tool(seat, pick)
        self.save_by_tool(seat, pick + 1)
        self._exported = ""
        self.begin_turn(seat)

    @rule(who=WHO)
    @recorded
    def use_builtin_memory(self, who: int) -> None:
        """What Hermes' own `memory` tool adds is mirrored in every store."""
        self.join_turn(seat := self.seat(who))
        fact = self.audit.next_fact()
        self.place(seat, fact, seat.profile.inspectors, Fate.KEPT)
        self.note(f"the model adds {fact} to Hermes' own memory for {seat}")
        seat.live_agent().add_to_builtin_memory(fact.words["text"])

    @property
    def can_record(self) -> bool:
        """Whether the journal can be written."""
        return True

    def session_of(self, seat: Seat) -> str:
        return self._exported or seat.session

    def bank_of(self, seat: Seat, store: str) -> Hashable:
        if store == "hindsight":
            return seat.person
        if seat.person.name == OWNER.name and (named := os.environ.get("MNEMOSYNE_BANK")):
            return named
        session, template = self.session_of(seat), self.world.settings.get("bank", "")
        return seat.person, template.format(session=session, project=self._project_of(session))

    def place(self, seat: Seat, fact: Fact, stores: Iterable[str], fate: Fate) -> None:
        super().place(seat, fact, stores, Fate.ANONYMOUS if seat.is_anonymous else fate)
        write = self.audit.writes[fact]
        if write.banks and (began_in := self._turn_banks.get((fact, seat.session))):
            self.audit.writes[fact] = replace(write, banks={**write.banks, "mnemosyne": began_in})

    def end_turn(self, seat: Seat) -> None:
        if seat.turn:
            self._projects[seat.session] = self._project_of(seat.session)
        super().end_turn(seat)

    def launch(self, front_end: str) -> None:
        self._earlier_sessions = set(self.world.origins)
        self._work_in(_PROJECTS[0])
        super().launch(front_end)

    def can_resume(self, session: str) -> bool:
        """The project of a session that ended no turn is not defined."""
        is_defined = session in self._projects or session not in self._earlier_sessions
        return is_defined or self.world.settings.get("bank") != "{project}"

    def parent_of(self, session: str) -> str:
        return self.world.origins.get(session, Origin()).parent

    def undone(self, seat: Seat, write: Write) -> None:
        """A turn that a branch inherited is still part of the conversation that it came from."""
        session = seat.session
        while session != write.session and (origin := self.world.origins[session]).compressed:
            session = origin.parent
        if session == write.session and write.fate is Fate.KEPT:
            super().undone(seat, write)
            self._undone.append(write)

    def begin_turn(self, seat: Seat, question: str = "") -> list[Fact]:
        """The gateway says nothing of an undo, so it is due at that person's next turn."""
        for write in self._undone:
            if write.person == seat.person and self.can_record:
                self.audit.revise(write.fact, Fate.REMOVED)
        return super().begin_turn(seat, question)

    def read(self, seat: Seat, text: str) -> list[Fact]:
        facts = super().read(seat, text)
        self.audit.judge(revived(self.audit.writes, facts))
        return facts

    def _project_of(self, session: str) -> str:
        while session and session not in self._projects:
            session = self.parent_of(session)
        return self._projects.get(session, self._project)

    def _work_in(self, project: str) -> None:
        self._project = project
        os.environ["TERMINAL_CWD"] = str(self.world.folder(project))

    def _export(self, name: str, value: str) -> None:
        self.note(f"export {name}={value}" if value else f"unset {name}")
        if value:
            os.environ[name] = value
        else:
            os.environ.pop(name, None)
