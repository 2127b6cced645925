"""Session scopes for dependency-injector: objects that open together and close together."""
