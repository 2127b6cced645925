"""The files that the journal and the banks are kept in: their modes, locks, logs and faults."""
