import json
import subprocess

import pytest

from paretoboard.project import BUNDLED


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


@pytest.mark.parametrize(
    ("axis", "values", "texts"),
    [
        ({"format": "percent"}, [29, 58], ["30%", "50%"]),
        ({"scale": "log"}, [3, 45], ["3", "30"]),
        ({"scale": "date"}, ["2025-02-10", "2026-10-20"], ["Jul 2025", "Jul 2026"]),
        ({}, [0, 100], ["0", "100"]),
    ],
)
def test_a_short_axis_has_two_ticks(axis, values, texts):
    script = f"""
      import {{ scaleFor }} from "#plot/scales";
      const ticks = scaleFor({json.dumps(axis)}, {json.dumps(values)}, false).ticks(100, 52);
      console.log(JSON.stringify(ticks.map((tick) => tick.text)));"""
    command = ["node", "--input-type=module", "--eval", script]
    assert json.loads(subprocess.check_output(command, cwd=BUNDLED)) == texts


@pytest.mark.parametrize("crowd", [0, 30])
def test_the_first_label_is_placed_however_crowded_its_corner(js, crowd):
    labels = [
        {"text": text, "x": x, "y": y, "width": 90, "height": 14, "optional": False}
        for text, x, y in [("best", 296, 10), ("second", 290, 11), ("third", 270, 12), ("fourth", 240, 13)]
    ]
    dots = [{"x": 300 - 6 * across, "y": 6 * down} for across in range(crowd) for down in range(crowd)]
    (placed,) = js(
        "#plot/labels", "placeLabels", [[labels, labels + dots, [], {"width": 300, "height": 300}]]
    )
    assert placed[0]["label"]["text"] == "best"
