import pytest

from paretoboard.charts.serving import serving_charts
from tests.builders import tables
from tests.charts.serving.runs import RECORDS
from tests.views import view_of


@pytest.fixture(scope="module")
def charts():
    records = tables(RECORDS)
    return {chart.id: chart for chart in serving_charts(records)}


@pytest.fixture
def view(charts):
    return lambda name, **changes: view_of(charts[name], **changes)
