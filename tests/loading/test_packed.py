"""Every reader takes a file plain, gzipped or zipped, and refuses one that is cut, ambiguous or too large."""

import gzip
import io
import zipfile

import pytest

from paretoboard.errors import BadDataError
from paretoboard.loading import packed
from paretoboard.loading.jsonfile import GivenTwice, read_json
from paretoboard.loading.tables import open_table


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def rows(path):
    with open_table(path) as table:
        return [row for _, row in table.rows]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "file"

    return save


PACKERS = [gzip.compress, lambda content: zipped({"one": content, "__MACOSX/._one": "x"})]


@pytest.mark.parametrize("pack", PACKERS)
def test_a_packed_file_reads_as_what_it_holds(saved, pack):
    assert read_json(saved(pack('{"é": 1}'.encode("utf-16")))) == {"é": 1}
    assert rows(saved(pack("a;b\r\né;2\r\n".encode("cp1252")))) == [{"a": "é", "b": "2"}]


@pytest.mark.parametrize("pack", PACKERS)
def test_every_cut_of_a_packed_table_is_refused(saved, pack):
    whole = pack(b"a,b\n1,2\n3,4\n")
    for size in range(4, len(whole)):
        with pytest.raises(BadDataError, match="damaged or cut short"):
            rows(saved(whole[:size]))


def test_the_files_of_a_zip_are_read_like_those_of_a_folder(saved):
    archive = saved(zipped({"in/b.csv": "a,b\n1,2\n", "a.json": "[1,\n,]", ".DS_Store": ""}))
    broken, table = packed.files_in(archive)
    assert (table.stem, rows(table)) == ("b", [{"a": "1", "b": "2"}])
    with pytest.raises(BadDataError, match=r"file/a.json:2: json"):
        read_json(broken)
    with pytest.raises(BadDataError, match="an archive of 2 files"):
        rows(archive)


@pytest.mark.parametrize("pack", [bytes, *PACKERS])
def test_a_file_over_the_limit_is_refused(saved, pack, monkeypatch):
    monkeypatch.setattr(packed, "MAX_WHOLE_BYTES", 2_000_000)
    with pytest.raises(BadDataError, match="more than 2 MB"):
        read_json(saved(pack(b" " * 2_000_001)))


def test_a_cell_of_eleven_megabytes_is_refused_at_its_line(saved):
    with pytest.raises(BadDataError, match=r":2: file: the line has over 10,000,000 characters"):
        rows(saved(f"a,b\n1,{'x' * 11_000_000}\n"))


def test_a_table_of_too_many_rows_is_refused(saved, monkeypatch):
    monkeypatch.setattr("paretoboard.loading.tables.MAX_ROWS", 2)
    assert len(rows(saved("a,b\n1,2\n3,4\n"))) == 2
    with pytest.raises(BadDataError, match=":4: csv: it has over 2 rows"):
        rows(saved("a,b\n1,2\n3,4\n5,6\n"))


def test_a_key_given_twice_is_refused_at_its_line(saved):
    with pytest.raises(BadDataError, match=":3: price: this key is given twice"):
        read_json(saved('{"a": {"price": 1, "b": {"price": 1}},\n"c": {"price": 1, "d": "}",\n"price": 2}}'))


def test_a_feed_edited_by_hand_loses_only_the_values_that_it_gives_two_ways(saved):
    feed = read_json(saved('{"m": {"in": 1, "out": 2}, "m": {"in": 1, "out": 3, "tools": true}}'), merge=True)
    assert isinstance(feed["m"].pop("out"), GivenTwice)
    assert feed == {"m": {"in": 1, "tools": True}}


def test_a_last_row_that_stops_short_is_refused_unless_a_line_break_ends_it(saved):
    with pytest.raises(BadDataError, match=":2: csv: the last row has only 2 of 3 cells"):
        rows(saved("a,b,c\n3,1"))
    assert rows(saved("a,b,c\n3,1\n")) == [{"a": "3", "b": "1"}]


def test_a_markdown_table_is_read_without_its_rule_and_emphasis(saved):
    text = "# Results\n\n| **a** | b |\n|:--|--:|\n| `x` | **2** |\n\nSome prose."
    assert rows(saved(text)) == [{"a": "x", "b": "2"}]
