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
