"""Lifetimes and wiring."""

from hermes_scope.scoping.wiring import import_containers

import_containers()
