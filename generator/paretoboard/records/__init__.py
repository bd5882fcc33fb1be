"""The record formats, one module a kind, and the Catalog that holds them."""
