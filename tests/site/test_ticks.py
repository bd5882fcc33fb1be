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
