"""The workflows of a site made by `init`, against a local git remote and loopback feeds."""

from tests.builders import BASICS, offer, prices, source, write
from tests.private import EVERYTHING, MARKER, PUBLIC
from tests.refresh.server import configure, litellm, serving
from tests.review.repository import commit, git

CONTRACT = {"source": {"title": "Ours", "checked": "2026-12-01"}, "provider": "acme", "discount_percent": 20}


def test_the_weekly_refresh_proposes_what_came_and_reports_what_failed(site, github):
    with serving() as server:
        server.files["/litellm"] = litellm(acme_1=2)
        configure(site, feeds={name: f"{server.url}/{name}" for name in ("litellm", "ecb")})
        commit(write(site, BASICS))
        jobs = github.run("prices.yml")
    assert (jobs["refresh"].failed_at, jobs["propose"].failed_at) == (None, None), jobs
    assert "::error::A feed could not be refreshed" in jobs["report"].log
    assert jobs["report"].failed_at
    changed = git(github.remote, "diff", "--name-only", "main", "refresh-prices")
    assert changed == "data/prices/litellm/acme.yaml"
    body = (github.home / "pull").read_text()
    assert body == jobs["refresh"].summary
    assert "    litellm: added 1 offer\n    ecb: FAILED" in body
    assert "1 added, 0 removed, 0 changed." in body

    assert github.run("prices.yml", only="propose")["propose"].failed_at is None
    assert [call.split()[2] for call in github.calls() if "--body-file" in call] == ["create", "edit"]

    (github.home / "artifacts/refresh/prices.patch").write_text("")
    before = github.calls()
    assert github.run("prices.yml", only="propose")["propose"].failed_at is None
    assert github.calls() == before


def test_a_site_with_a_contract_is_not_published_unless_a_setting_allows_it(cli, site, github, tmp_path):
    commit(write(tmp_path / "public", BASICS | {"prices/acme": prices(offer())}))
    git(site, "-c", "protocol.file.allow=always", "submodule", "add", tmp_path / "public", "upstream")
    configure(site, extends="upstream")
    commit(write(site, {"contracts/acme": CONTRACT}))
    (job,) = github.run("publish.yml").values()
    assert job.failed_at == "Stop if this would publish a private record"
    assert job.log.startswith("::error file=data/contracts/acme.yaml,line=5::")
    assert "set extra.paretoboard.publish_contracts: true" in job.log
    assert not (github.home / "artifacts").exists()

    assert cli("check", "--project", site).code == 0
    configure(site, extends="upstream", publish_contracts=True)
    assert cli("check", "--public", "--project", site).code == 0


def test_the_link_check_marks_a_page_that_is_gone(site, github):
    with serving() as server:
        commit(
            write(site, {"organizations/acme": {"name": "Acme", "source": source(url=f"{server.url}/gone")}})
        )
        (job,) = github.run("links.yml").values()
    assert job.failed_at
    assert job.log.startswith("::error file=data/organizations/acme.yaml,line=3::")


def test_a_review_of_a_site_with_private_records_shows_none_and_has_no_preview(site, github):
    commit(write(site, PUBLIC))
    commit(write(site, EVERYTHING | {"organizations/newco": {"name": "Newco"}}))
    (job,) = github.run("review.yml").values()
    assert job.failed_at is None, job.log
    assert not MARKER.search(job.summary)
    assert "1 added, 0 removed" in job.summary
    assert "There is no preview" in job.summary
    assert not (github.home / "artifacts").exists()


def test_a_review_reads_a_submodule_that_moves_on_by_several_commits(site, github, tmp_path):
    public, local = tmp_path / "public", ("-c", "protocol.file.allow=always")
    commit(write(public, BASICS | {"prices/acme": prices(offer(input=2))}))
    git(site, *local, "submodule", "add", public.as_uri(), "upstream")
    configure(site, extends="upstream")
    commit(site)
    for dollars in (3, 4):
        commit(write(public, {"prices/acme": prices(offer(input=dollars))}))
    git(site, *local, "submodule", "update", "--remote")
    # A private record spares the test the build of a preview.
    commit(write(site, {"contracts/acme": CONTRACT}))
    (job,) = github.run("review.yml").values()
    assert "| `input` | 2 | 4 | +100% |" in job.summary
