from zipfile import ZipFile

import pytest

from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.records.exchange import RateList
from tests.builders import offer, prices, write

HISTORY = """\
Date,USD,RUB,GBP,
2026-12-02,1.25,N/A,0.8,
2026-12-01,1.24,N/A,0.81,
2026-11-30,1.23,N/A,0.82,
2026-11-02,1.22,N/A,0.83,
2026-10-30,1.21,90.5,0.84,
2026-09-30,1.20,90.5,0.85,
"""


@pytest.fixture
def run(cli, project, tmp_path):
    write(project, {"prices/acme": prices(offer(**{"from": "2026-11-15"}))})

    def importing(text, *flags):
        with ZipFile(tmp_path / "rates.zip", "w") as archive:
            archive.writestr("eurofxref-hist.csv", text)
        return cli("import", "ecb", tmp_path / "rates.zip", *flags, "--project", project)

    return importing


def recorded(project):
    (sheet,) = load(Project.at(project)).all(RateList)
    return {str(row.date): {code: float(rate) for code, rate in row.buys.items()} for row in sheet.rates}


def test_it_keeps_each_months_last_rate_from_before_the_first_price(run, project):
    assert run(HISTORY).code == 0
    assert recorded(project) == {
        "2026-10-30": {"GBP": 0.84, "USD": 1.21},
        "2026-11-30": {"GBP": 0.82, "USD": 1.23},
        "2026-12-02": {"GBP": 0.8, "USD": 1.25},
    }
    assert "checked: 2026-12-02" in (project / "data/rates/ecb.yaml").read_text()
    assert "0 files written" in run(HISTORY).err


def test_the_daily_file_adds_its_day_to_those_on_record(run, project):
    run(HISTORY)
    assert run("Date, USD, GBP, \n9 December 2026, 1.3, 0.9, \n").code == 0
    assert list(recorded(project)) == ["2026-10-30", "2026-11-30", "2026-12-02", "2026-12-09"]


def test_a_gap_on_the_newest_day_loses_no_earlier_rate(run, project):
    run(HISTORY.replace("N/A,0.8,", "N/A,N/A,"))
    assert recorded(project)["2026-11-30"] == {"GBP": 0.82, "USD": 1.23}
    run("Date,USD\n2026-12-03,1.26\n2026-11-30,1.23\n")
    assert recorded(project)["2026-11-30"] == {"GBP": 0.82, "USD": 1.23}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Date,USD\n2026-11-30,1.23\n", "checked on 2026-12-02, later than 2026-11-30"),
        ("Date,USD\n", "it holds no rates"),
        ("Day,Dollar\n2026-12-03,1.2\n", ":1: header: the columns Date and USD"),
        (HISTORY[:-13], ":7: csv: the last row has only 2 of 5 cells"),
        (HISTORY.replace("1.25", "0"), ":2: "),
        (HISTORY.replace("1.25", "high"), ":2: "),
        (HISTORY.replace("2026-12-02", "2027-12-02"), ":2: date: 2027-12-02 is in the future"),
        (HISTORY.replace("2026-12-02", "Tuesday"), ":2: date: "),
        (HISTORY.replace("2026-12-02", "03/04/2026"), ":2: date: '03/04/2026' could mean"),
        (HISTORY.replace("2026-12-01", "2026-12-02"), ":3: date: line 2 has other rates"),
        (
            HISTORY.replace(",1.2", ",1200.").replace(",0.8", ",800."),
            "rate of 2026-10-30 is 800.4, where about 0.84",
        ),
        (HISTORY.replace("1.23", "1.53"), "USD rate of 2026-11-30 is 1.53, where about 1.23"),
        ("Date,USD,GBP\n2026-12-03,1.25,0.0008\n", "GBP rate of 2026-12-03 is 0.0008, where about 0.8"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_lost(run, project, text, said):
    run(HISTORY)
    before = recorded(project)
    outcome = run(text)
    assert said in outcome.err
    assert (outcome.code, recorded(project)) == (1, before)


def test_a_last_rate_that_may_be_cut_gets_a_note(run):
    assert "check that '1.2' is whole" in run("Date,USD\n2026-11-30,1.2").err


def test_a_first_file_in_other_units_is_refused_until_the_owner_accepts_it(run, project):
    text = "Date,USD\n2026-12-02,1250\n"
    assert ("--allow-jump" in run(text).err, (project / "data/rates").exists()) == (True, False)
    run(text, "--allow-jump")
    assert recorded(project) == {"2026-12-02": {"USD": 1250}}


def test_a_lost_currency_is_named_and_a_loss_of_most_is_refused(run):
    run("Date,USD,GBP,JPY,CHF\n2026-12-01,1.25,0.8,170,0.9\n")
    assert "no rate of 2026-12-02 for CHF, GBP, JPY" in run("Date,USD\n2026-12-02,1.25\n").err
    outcome = run("Date,USD,GBP,JPY\n2026-12-02,1.25,0.8,170\n")
    assert (outcome.code, "CHF: no rate of 2026-12-02" in outcome.err) == (0, True)
