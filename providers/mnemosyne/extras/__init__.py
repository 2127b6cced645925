"""Mnemosyne's other tools, which `tools: all` or a list offers."""

from hermes_scope.providers.mnemosyne.extras import canonical, curation, files, shared, workspace

EXTRA_TOOLS = (*curation.TOOLS, *canonical.TOOLS, *workspace.TOOLS, *files.TOOLS, *shared.TOOLS)
