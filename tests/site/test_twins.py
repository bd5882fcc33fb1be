from paretoboard.project import BUNDLED, Project
from paretoboard.site.build import draft_site
from tests import builders
from tests.twins import assert_twins, single_changes


def test_every_script_gives_the_view_that_python_gives(frozen):
    charts = frozen.site.charts.values()
    first_of_each = {chart.script: chart for chart in reversed(charts) if chart.script}
    assert set(first_of_each) == {path.stem for path in (BUNDLED / "site_src/js/views").glob("*.js")}
    for chart in first_of_each.values():
        assert_twins(chart, *single_changes(chart))


def test_scripts_agree_when_there_is_next_to_no_data(project):
    site = draft_site(Project.at(project), builders.catalog(), builders.NOW).site
    for chart in site.charts.values():
        if chart.script:
            assert_twins(chart)
