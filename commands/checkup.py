from hermes_scope.operations.diagnostics import diagnose as check_up  # noqa: F401
