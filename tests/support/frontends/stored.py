"""What a front end left on disk: in the banks, in the journal, and in Hermes' own record."""

from hermes_scope.conformance.stores import MnemosyneInspector
from support.chat import query
from support.waiting import wait_until


class Stored:
    """Reads the databases of one Hermes home."""

    def __init__(self, hermes_home):
        self._home = hermes_home

    def records(self):
        """Every memory, turn and triple in force."""
        return list(MnemosyneInspector(self._home).records())

    def holding(self, words):
        """The records whose text holds `words`."""
        return [record for record in self.records() if words in record.text]

    def wait_for(self, *probes):
        """Wait until the turns of `probes`, which are the last of their writes, are in a bank."""
        wait_until(lambda: all(self.holding(probe.words) for probe in probes))

    def session_of(self, probe):
        """The session in which Hermes itself first recorded the turn."""
        sql = "SELECT session_id FROM messages WHERE role = 'user' AND instr(content, ?)"
        return query(self._home / "state.db", f"{sql} ORDER BY id", probe.words)[0][0]

    def landings(self, probe, bank):
        """What became of the turn, the memory and the triple that belong in `bank`."""
        return probe.landings(self.records(), bank, self.session_of(probe))

    def bank_of(self, probe):
        """Require each of the turn's writes once, in one bank and in Hermes' session. Name it."""
        banks = {record.bank for record in self.holding(probe.memory)}
        assert len(banks) == 1, f"{probe} is in {banks or 'no bank'}"
        [bank] = banks
        for landing in self.landings(probe, bank):
            assert landing.verdict == "ok", landing
        return bank

    def parents(self):
        """The parent of each session that has one in the journal's ledger."""
        sql = "SELECT session, parent FROM scope_sessions WHERE parent != ''"
        return dict(query(self._home / "scope" / "journal.db", sql))
