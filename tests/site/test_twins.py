from paretoboard.project import Project
from paretoboard.site.build import draft_site
from tests import builders
from tests.twins import assert_same_views, single_changes


def test_the_browser_gives_every_kind_of_chart_the_view_that_python_gives(frozen):
    kinds = {
        (tuple(step.op for step in chart.steps), len(chart.controls)): chart
        for chart in reversed(frozen.site.charts.values())
    }
    assert len(kinds) > 15
    assert_same_views(
        [(chart, change) for chart in kinds.values() for change in ({}, *single_changes(chart))]
    )


def test_the_two_agree_when_there_is_next_to_no_data(project):
    site = draft_site(Project.at(project), builders.catalog(), builders.NOW).site
    assert_same_views([(chart, {}) for chart in site.charts.values()])
