from paretoboard.loading.loader import inspect_files
from tests.benchmarks.catalog import synthetic_files


def test_the_synthetic_catalog_is_valid_and_of_the_stated_size():
    found = inspect_files(synthetic_files(0.1))
    catalog = found.catalog
    points = sum(len(run.points) for run in catalog.serving)
    assert found.problems == []
    assert (len(catalog.models), len(catalog.offers), len(catalog.scores), points) == (60, 1800, 300, 100)


def test_a_seed_gives_the_same_bytes_and_another_seed_does_not():
    assert synthetic_files(0.05) == synthetic_files(0.05) != synthetic_files(0.05, seed=1)
