"""The remote back end: a Hindsight server."""
