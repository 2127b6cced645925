"""What the commands do to banks: examine, move, export and erase."""
