"""Lifetimes and wiring."""
