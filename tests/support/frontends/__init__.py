"""Drivers for Hermes' real front ends. Each runs in a child process, in a scratch home."""
