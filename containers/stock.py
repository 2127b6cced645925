"""The stock plugins that setup can take over from, and the back end that follows each."""

from hermes_scope.core.backend import Backend
from hermes_scope.providers.hindsight.backend import HindsightBackend
from hermes_scope.providers.mnemosyne.backend import MnemosyneBackend
from hermes_scope.providers.mnemosyne.maintenance import stock_settings

SUCCESSORS: tuple[type[Backend], ...] = (MnemosyneBackend, HindsightBackend)

CLASHING_PLUGINS = stock_settings.PLUGINS
"""Their tools have the same names as ours."""

STOCK_PROVIDERS = (*CLASHING_PLUGINS, "hindsight")
