name: scope
version: 0.3.0
description: Memory for the Hermes agent that lands in the right session, exactly once, and stays private.
# Not "exclusive", so that Hermes loads us before any agent exists: see register().
kind: standalone
provides_hooks: [pre_gateway_dispatch, pre_llm_call]
# The dependencies are in pyproject.toml alone. Hermes 0.19 would take each name in
# `pip_dependencies` for a module, and its dashboard would then call the provider unavailable.
