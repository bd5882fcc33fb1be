"""Files to a Catalog or to problems, and records back to files."""
