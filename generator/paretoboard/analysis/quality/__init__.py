"""One index of quality from many benchmarks. `index.quality_index` is the way in."""
