import pytest

import paretoboard
from tests.builders import offer, prices, score, scores, write


def test_check_returns_problems_and_build_raises_them(project):
    write(project, {"scores/a": scores(score(value=101))})
    [problem] = paretoboard.check(project)
    assert (problem.path, problem.field) == ("data/scores/a.yaml", "value")
    with pytest.raises(paretoboard.BadDataError) as error:
        paretoboard.build(project)
    assert error.value.problems == [problem]


def test_a_table_is_a_data_frame_with_its_sources(project):
    frame = paretoboard.table("prices", write(project, {"prices/a": prices(offer(output=0.28))}))
    assert frame[["output", "source_url"]].to_numpy().tolist() == [[0.28, "https://example.com/page"]]
    assert "source_url" in paretoboard.table("serving", project).columns
    with pytest.raises(paretoboard.ParetoboardError, match="choose from"):
        paretoboard.table("price", project)
