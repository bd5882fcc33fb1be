"""Serving benchmarks: a reader for each tool gives measurements, and `runs` makes records of them."""
