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
@pytest.mark.parametrize("seconds", [0, 60])
def test_each_job_is_done_once_and_own_jobs_here(tmp_path, monkeypatch, can_fork, seconds):
    monkeypatch.setattr(forking, "CAN_FORK", can_fork)
    monkeypatch.setattr(forking, "FORK_SECONDS", seconds)
    jobs, shares = [partial(note, tmp_path, number) for number in range(2000)], []
    share_out(jobs[:10], jobs[10:], shares.append)
    done = doers(tmp_path)
    assert {name: len(ids) for name, ids in done.items()} == {str(number): 1 for number in range(2000)}
    assert [done[str(number)] for number in range(10)] == [[os.getpid()]] * 10
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


@forks
def test_a_fork_whose_time_is_up_gives_way_to_a_new_one(tmp_path, monkeypatch):
    monkeypatch.setattr(forking, "FORK_SECONDS", 0)

    def dawdle():
        if not (tmp_path / "2").exists():
            time.sleep(0.01)

    share_out([dawdle] * 6000, [partial(note, tmp_path, number) for number in range(3)], lambda share: None)
    assert len({os.getpid(), *(ids[0] for ids in doers(tmp_path).values())}) == 4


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


def test_what_a_fork_cannot_make_is_made_here():
    here = os.getpid()
    assert made_beside(lambda: 1 // (os.getpid() == here), lambda: None) == 1
