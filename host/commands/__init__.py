"""The `hermes scope` commands."""
