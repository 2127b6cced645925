"""Any other Hermes memory provider, as a back end."""
