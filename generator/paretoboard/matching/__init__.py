"""Which model a provider's id means."""
