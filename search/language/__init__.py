"""What search knows about particular languages and scripts."""
