"""What the containers build to serve agents: the hooks, the tools, recall and undo."""
