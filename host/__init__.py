"""What Hermes and the user call: the memory provider and the commands."""
