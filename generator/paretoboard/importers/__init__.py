"""Outside formats to records, one module a format."""
