import pytest


@pytest.mark.parametrize(
    ("values", "style", "texts"),
    [
        ([0, 4000, 8000, 12_000], "usd", ["$0", "$4k", "$8k", "$12k"]),
        ([0, 4000, 8000], "usd", ["$0", "$4,000", "$8,000"]),
        ([0.5, 100, 2500, 10_000], "EUR", ["€0.50", "€100", "€2.5k", "€10k"]),
        ([-10_000, -5000, 0], "number", ["−10k", "−5k", "0"]),
        ([500, 1000], "compact", ["500", "1k"]),
    ],
)
def test_the_thousands_of_an_axis_are_written_in_one_way(js, values, style, texts):
    assert js("#plot/scales", "tickTexts", [[values, style]]) == [texts]
