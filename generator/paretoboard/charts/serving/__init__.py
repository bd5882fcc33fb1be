"""The charts of `/serving/`."""
