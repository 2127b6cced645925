"""The Memory tab of Hermes' dashboard: its requests here, and its page under web/."""
