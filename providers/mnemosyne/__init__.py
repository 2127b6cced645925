"""The local back end: Mnemosyne banks, in SQLite files."""
