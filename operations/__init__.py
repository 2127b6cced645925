"""What people do with their memory. The commands, the tab and `/scope` are thin over these."""
