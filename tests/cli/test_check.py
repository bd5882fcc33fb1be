import pytest

from tests.builders import offer, prices, write


def test_an_error_is_printed_with_its_place_and_fails_the_command(cli, project):
    write(project, {"prices/acme": prices(offer(model="acme/acme1"))})
    outcome = cli("check", "--project", project)
    assert outcome.code == 1
    assert outcome.out.startswith(
        "data/prices/acme.yaml:6: model: no model has the id 'acme/acme1'; did you mean 'acme/acme-1'?"
    )


def test_a_warning_alone_passes(cli, project):
    write(project, {"prices/acme": prices(offer(input=0.000002))})
    outcome = cli("check", "--project", project)
    assert (outcome.code, outcome.out.splitlines()[-1]) == (0, "6 files checked: 0 errors, 1 warning")


def test_a_folder_that_is_not_there_is_bad_usage(cli, tmp_path):
    assert cli("check", "--project", tmp_path / "nowhere").code == 2


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("tasks_file: secret.jsonl", "triage.yaml:2: tasks_file: there is no file 'secret.jsonl'"),
        ("tasks_file: ticket.csv", "triage.yaml:2: tasks_file: there is no file 'ticket.csv'"),
        ("tasks_file: ticket.csv", "did you mean 'tickets.csv'?"),
        ("tasks_file: tickets.csv", "tickets.csv:3: number: 'many' is not a number"),
        ("expect: {python: g.py:f}\ntasks: [{id: a, prompt: Hi}]", "triage.yaml:2: python: there is no file"),
        (
            "tasks:\n- {id: a, prompt: Hi, expect: {python: g.py:f}}",
            "triage.yaml:3: python: there is no",
        ),
    ],
)
def test_a_fault_in_a_suites_files_stops_a_run_and_is_a_warning_for_the_site(cli, project, keys, said):
    write(project, {"suites/triage": f"name: Triage\n{keys}\n"})
    (project / "data/suites/tickets.csv").write_text("prompt,number\nA,1\nB,many\n")
    checked = cli("check", "--project", project)
    assert (checked.code, checked.out.count("0 errors, 1 warning")) == (0, 1)
    assert checked.out.startswith("data/suites/")
    assert said in checked.out.replace("warning: ", "")
    run = cli("run", "triage", "--model", "acme/acme-1", "--dry-run", "--project", project)
    assert (run.code, said in run.err) == (1, True)


def test_a_tasks_file_that_is_a_link_is_not_quoted(cli, project, tmp_path):
    write(project, {"suites/triage": {"name": "Triage", "tasks_file": ".tasks.csv"}})
    (tmp_path / "elsewhere.csv").write_text("prompt,number\nA,secret\n")
    (project / "data/suites/.tasks.csv").symlink_to(tmp_path / "elsewhere.csv")
    assert "secret" not in cli("check", "--project", project).out
