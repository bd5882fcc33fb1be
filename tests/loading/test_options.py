import pytest

from paretoboard.errors import BadDataError
from paretoboard.loading.options import ConfigFile, read_options
from paretoboard.project import Project


def options(folder, line):
    (folder / "mkdocs.yml").write_text(f"site_name: Ours\nextra:\n  paretoboard:\n    {line}\n")
    return read_options(Project.at(folder))


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("currency: eur", "currency", "EUR"),
        ("providers: acme", "providers", ["acme"]),
        ("feeds: [ecb, epoch]", "feeds", {"ecb": [], "epoch": []}),
        ("feeds: []", "feeds", {}),
        ("feeds: {ecb: , epoch: 'http://a.test/e'}", "feeds", {"ecb": [], "epoch": ["http://a.test/e"]}),
        ("anchors: {a/x: 100, a/y: 150}", "anchors", {"a/x": 100, "a/y": 150}),
        ("", "feeds", None),
    ],
)
def test_an_option_reads_as_people_write_it(tmp_path, line, key, value):
    assert getattr(options(tmp_path, line), key) == value


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("currency: euro", "mkdocs.yml:4: currency: 'euro' is not a currency code; write three letters"),
        ("anchors: {a/x: 100}", "mkdocs.yml:4: anchors: a scale needs two models"),
        ("anchors: {a/x: 1, a/y: 1}", "with different values"),
        ("extend: bundled", "did you mean 'extends'"),
        ("feeds: {ecb: rates.zip}", "'rates.zip' is not a web address"),
    ],
)
def test_a_bad_option_is_named_with_its_line(tmp_path, line, said):
    with pytest.raises(BadDataError, match=said):
        options(tmp_path, line)


def test_a_keys_line_is_not_that_of_a_comment_or_a_longer_key(tmp_path):
    (tmp_path / "mkdocs.yml").write_text('# old: a\nextra:\n  very-old: a\n  "old": b\n')
    assert ConfigFile(Project(tmp_path)).problem("old", "it is wrong", "mend it").line == 4
