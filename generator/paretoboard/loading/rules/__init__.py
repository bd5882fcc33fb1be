"""Rules that span records. Each module has `check(catalog)`, which yields problems."""
