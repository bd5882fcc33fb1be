import os
import time
from functools import partial

import pytest

from paretoboard.site import forking
from paretoboard.site.forking import made_beside, share_out

forks = pytest.mark.skipif(not forking.CAN_FORK, reason="only Linux with two cores forks")


def note(folder, name):
    """Adds the id of this process to a file."""
    with (folder / str(name)).open("a") as file:
        print(os.getpid(), file=file)


def doers(folder):
    return {path.name: list(map(int, path.read_text().split())) for path in folder.iterdir()}


def wait_for(path):
    for _ in range(6000):
        if path.exists():
            return
        time.sleep(0.01)
    raise AssertionError(f"no second process wrote {path.name}")


@pytest.mark.parametrize("can_fork", [False, forking.CAN_FORK])
@pytest.mark.parametrize("most", [0, 10**12])
def test_each_job_is_done_once_and_own_jobs_here(tmp_path, monkeypatch, can_fork, most):
    monkeypatch.setattr(forking, "CAN_FORK", can_fork)
    monkeypatch.setattr(forking, "SECONDS_UNWEIGHED", 0)
    monkeypatch.setattr(forking, "MOST_UNSHARED_BYTES", most)
    jobs, shares = [partial(note, tmp_path, number) for number in range(2000)], []
    share_out(jobs[:10], jobs[10:], shares.append)
    done = doers(tmp_path)
    assert {name: len(ids) for name, ids in done.items()} == {str(number): 1 for number in range(2000)}
    assert [done[str(number)] for number in range(10)] == [[os.getpid()]] * 10
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


@forks
@pytest.mark.parametrize(("megabytes", "forked"), [(0, 1), (60, 3)])
def test_a_fork_that_has_grown_gives_way_to_a_new_one(tmp_path, monkeypatch, megabytes, forked):
    monkeypatch.setattr(forking, "SECONDS_UNWEIGHED", 0)
    monkeypatch.setattr(forking, "MOST_UNSHARED_BYTES", 50_000_000)
    held = []

    def grow(number):
        held.append(b"x" * megabytes * 10**6)
        note(tmp_path, number)

    def dawdle():
        if not (tmp_path / "2").exists():
            time.sleep(0.01)

    share_out([dawdle] * 6000, [partial(grow, number) for number in range(3)], lambda share: None)
    assert len({ids[0] for ids in doers(tmp_path).values()} - {os.getpid()}) == forked


@forks
def test_what_a_failed_fork_had_taken_is_done_here(tmp_path):
    here = os.getpid()

    def only_here():
        note(tmp_path, "picky")
        assert os.getpid() == here

    others = [partial(note, tmp_path, name) for name in "ab"]
    share_out([partial(wait_for, tmp_path / "picky")], [only_here, *others], lambda share: None)
    done = doers(tmp_path)
    assert (done["picky"][1:], done["a"], done["b"]) == ([here],) * 3


@forks
def test_an_error_here_ends_the_fork(tmp_path):
    def slow():
        note(tmp_path, "started")
        (tmp_path / "noted").touch()
        time.sleep(600)

    with pytest.raises(ZeroDivisionError):
        share_out([partial(wait_for, tmp_path / "noted"), lambda: 1 / 0], [slow], lambda share: None)
    with pytest.raises(ProcessLookupError):
        os.kill(doers(tmp_path)["started"][0], 0)


@forks
def test_what_a_fork_cannot_make_is_made_here(tmp_path):
    here = os.getpid()

    def make(key):
        note(tmp_path, key)
        return key * (1 // (os.getpid() == here))

    assert made_beside(make, "ab", partial(wait_for, tmp_path / "a")) == {"a": "a", "b": "b"}


@forks
def test_this_process_makes_what_the_fork_has_not_reached(tmp_path):
    def make(key):
        note(tmp_path, key)
        wait_for(tmp_path / "b")
        return os.getpid()

    made = made_beside(make, "ab", partial(wait_for, tmp_path / "a"))
    assert made["a"] != made["b"] == os.getpid()
    assert doers(tmp_path) == {key: [maker] for key, maker in made.items()}
