"""A state machine that holds any Hermes memory provider to the promises."""
