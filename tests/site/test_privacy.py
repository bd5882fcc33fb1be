"""Nothing private leaves a site without its owner's word. The browser tests cover Share."""

import re

import pytest

import paretoboard
from paretoboard.loading.loader import load
from paretoboard.project import Project
from paretoboard.records.kinds import kinds
from paretoboard.site.drafting import draft_site
from paretoboard.site.files import site_files
from paretoboard.site.folders import content_of
from tests.builders import FROZEN, NOW, hardware, model, offer, prices, score, scores, source, write
from tests.evals.runs import of_forty, run
from tests.private import EVERYTHING, MARKER, NAMING_PRIVATE, PRIVATE, PUBLIC, SUITE, unlinked
from tests.refresh.server import configure
from tests.review.repository import commit

TUNE = {"models/acme/tune": model(source=unlinked("card"))}


def files_of(folder, pictures=False):
    project = Project.at(folder)
    draft = draft_site(project, load(project), NOW, "https://example.com/board/", pictures=pictures)
    drawn = {name: {} for name in draft.site.charts} if pictures else {}
    return dict(site_files(project, draft.renderer, draft.articles, drawn))


def stopped_at(cli, folder):
    said = cli("check", "--public", "--no-reports", "--project", folder)
    assert not MARKER.search(re.sub(r"data/\S+", "", said.out))
    paths = re.findall(r"^(\S*data/\S+)\.yaml:\d+.*host the site in private", said.out, re.MULTILINE)
    assert said.code == bool(paths), said.out
    return {path.removeprefix("data/") for path in paths}


def test_markers_are_planted_in_every_kind_of_record():
    assert {path.split("/")[0] for path in PRIVATE | SUITE} == set(kinds())


def test_publishing_stops_and_names_each_private_file_until_the_owner_says_otherwise(cli, tmp_path):
    write(tmp_path, EVERYTHING)
    assert stopped_at(cli, tmp_path) == set(PRIVATE)
    configure(
        tmp_path, publish_contracts=True, public=["data/evals", "*/ours.yaml"], public_sources="Zqx MSA"
    )
    opened = {"contracts/acme", "prices/msa", *(path for path in PRIVATE if path.endswith("/ours"))}
    assert stopped_at(cli, tmp_path) == set(PRIVATE) - opened
    configure(tmp_path, public="data/*", private="data/prices/z*")
    assert stopped_at(cli, tmp_path) == {"contracts/acme", "prices/zed"}


def test_a_model_is_private_if_any_of_its_sources_is(cli, project):
    write(project, {"models/acme/tune": model(source=[source(), unlinked("card")])})
    assert stopped_at(cli, project) == {"models/acme/tune"}


def test_a_layer_speaks_for_its_own_records_and_not_for_those_over_it(cli, tmp_path):
    write(tmp_path / "base", PUBLIC | TUNE)
    write(tmp_path / "team", {"models/acme/other": TUNE["models/acme/tune"]})
    configure(tmp_path / "base", public="data/models", private="data/prices/zed.yaml")
    configure(tmp_path / "team", extends="../base")
    assert stopped_at(cli, tmp_path / "team") == {"models/acme/other", "../base/data/prices/zed"}


def test_what_is_private_upstream_stays_so_under_a_file_of_the_same_path(cli, tmp_path):
    chip = {"hardware/chip-1": hardware(source=unlinked("sheet"))}
    write(tmp_path / "base", PUBLIC | chip)
    same = {
        "hardware/chip-1": hardware("Chip"),
        "models/zed/zed-1": model("Zed"),
        "scores/quiz": scores(score(value=9)),
    }
    write(tmp_path / "team", same)
    configure(tmp_path / "base", private=["data/models/zed", "data/scores/quiz.yaml"])
    configure(tmp_path / "team", extends="../base")
    assert stopped_at(cli, tmp_path / "team") == {
        "hardware/chip-1",
        "models/zed/zed-1",
        "../base/data/scores/quiz",
    }


def test_a_copy_of_a_releases_records_may_be_published(cli):
    assert stopped_at(cli, FROZEN) == set()


def test_a_pattern_that_protects_nothing_is_reported(cli, project):
    configure(project, private="models/acme")
    assert "start it with data/" in cli("check", "--project", project).out
    configure(project, private="data/model/acme")
    assert "'data/model/acme' matches no record" in cli("check", "--project", project).out


def test_no_link_preview_or_feed_holds_a_marker(tmp_path):
    write(tmp_path, EVERYTHING)
    (tmp_path / "site_src/reports").mkdir(parents=True)
    (tmp_path / "site_src/reports/deal.md").write_text("# The Zqx deal\n\nWe save 37.7%.\n")
    (tmp_path / "site_src/charts").mkdir()
    (tmp_path / "site_src/charts/ours.yaml").write_text(
        "title: Zqx prices\ntable: prices\nx: input\ny: output\n"
    )
    site = paretoboard.build(tmp_path, images="off", site_url="https://example.com/board/")

    previews = {
        path: path.read_text("utf-8") for path in [*site.rglob("oembed.json"), site / "changes/feed.xml"]
    }
    # An embed's address is the very link that was pasted.
    previews = {path: re.sub(r"embed/[\w.-]+/", "", text) for path, text in previews.items()}
    for path in site.rglob("index.html"):
        head = path.read_text("utf-8").partition("</head>")[0]
        previews[path] = "".join(re.findall(r"<title>.*?</title>|<meta [^>]*>|<link[^>]*oembed[^>]*>", head))
    assert [path for path, text in previews.items() if MARKER.search(text)] == []

    assert "37.7% off" in (site / "models/acme/acme-1/index.html").read_text("utf-8")
    assert 'og:title" content="Acme 1"' in previews[site / "models/acme/acme-1/index.html"]
    assert "<title>Models - " in previews[site / "models/acme/zqx-tune/index.html"]


def test_a_picture_is_no_preview_on_a_site_with_a_private_record(tmp_path):
    def previews_a_picture():
        files = files_of(tmp_path, pictures=True)
        pages = ("index.md", "embed/price-quality/index.html")
        return [bool(re.search(rb"^picture: |og:image", content_of(files[name]), re.M)) for name in pages]

    write(tmp_path, PUBLIC | SUITE)
    assert previews_a_picture() == [True, True]
    write(tmp_path, {"contracts/acme": PRIVATE["contracts/acme"]})
    configure(tmp_path, publish_contracts=True)
    assert previews_a_picture() == [False, False]


def test_the_feed_is_what_it_would_be_without_the_private_records(tmp_path):
    public, private = (
        content_of(files_of(write(tmp_path / name, records))["changes/feed.xml"])
        for name, records in (("public", PUBLIC), ("private", EVERYTHING))
    )
    assert b"Zed 1: released" in public
    assert private == public


def test_a_suites_text_is_in_no_file_until_its_owner_says_so(cli, tmp_path):
    write(tmp_path, PUBLIC | SUITE)
    assert stopped_at(cli, tmp_path) == set()
    assert [name for name, file in files_of(tmp_path).items() if b"Zqx?" in content_of(file)] == []
    configure(tmp_path, public="data/suites/triage.yaml")
    assert b"Zqx?" in content_of(files_of(tmp_path)["records/data/suites/triage.yaml.txt"])


@pytest.mark.parametrize("change", ["added", "removed"])
def test_a_public_diff_holds_no_marker_from_either_side(cli, tmp_path, change):
    commit(write(tmp_path, PUBLIC if change == "added" else EVERYTHING))
    if change == "added":
        write(tmp_path, EVERYTHING)
    else:
        for path in EVERYTHING.keys() - PUBLIC.keys():
            (tmp_path / f"data/{path}.yaml").unlink()
    write(tmp_path, {"models/zed/zed-2": model("Zed 2")})
    assert MARKER.search(cli("diff", "HEAD", "--project", tmp_path).out)
    summary = cli("diff", "HEAD", "--public", "--project", tmp_path).out
    assert not MARKER.search(summary)
    assert "1 added, 0 removed" in summary
    assert "Private records are left out" in summary


def test_a_contract_that_is_listed_as_private_stays_so_when_contracts_are_published(cli, tmp_path):
    commit(write(tmp_path, PUBLIC))
    write(tmp_path, {"contracts/acme": PRIVATE["contracts/acme"]})
    configure(tmp_path, publish_contracts=True, private="data/contracts/acme.yaml")
    assert stopped_at(cli, tmp_path) == {"contracts/acme"}
    assert not MARKER.search(cli("diff", "HEAD", "--public", "--project", tmp_path).out)


@pytest.mark.parametrize(
    "naming",
    [
        {"prices/ours": prices(offer(model=None, id="zqx-tune"), provider="zed")},
        {
            "speed/ours": PRIVATE["speed/ours"]
            | {"source": source(), "speeds": [{"id": "zqx-tune", "provider": "acme", "tokens_per_s": 9}]}
        },
        {"evals/ours": run(of_forty("zqx-tune", 35), source=source())},
        {"contracts/ours": PRIVATE["contracts/acme"] | {"models": ["acme/zqx-tune"]}, **NAMING_PRIVATE},
    ],
    ids=lambda records: next(iter(records)),
)
def test_a_public_diff_leaves_out_a_record_that_names_a_private_model_in_any_way(cli, tmp_path, naming):
    configure(tmp_path, publish_contracts=True)
    commit(write(tmp_path, PUBLIC))
    write(tmp_path, {"models/acme/zqx-tune": PRIVATE["models/acme/zqx-tune"]} | naming)
    assert stopped_at(cli, tmp_path) == {"models/acme/zqx-tune"}
    assert "No change to the records" in cli("diff", "HEAD", "--public", "--project", tmp_path).out


def test_a_private_file_at_an_upstream_path_is_no_change_in_a_public_diff(cli, tmp_path):
    write(tmp_path / "base", PUBLIC)
    team = write(tmp_path / "team", {})
    configure(team, extends="../base")
    commit(team)
    write(team, {"prices/acme": prices(offer(input=71.3)) | {"source": unlinked("MSA")}})
    assert "No change to the records" in cli("diff", "HEAD", "--public", "--project", team).out
