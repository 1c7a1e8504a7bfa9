import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from fracas.match.commits import Committer


def test_writes_that_wait_together_are_each_kept_or_refused_on_their_own():
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as db:
        db.execute("CREATE TABLE numbers (n CHECK (n != 13))")
        committer, disk = Committer(db), threading.Event()

        def add(*numbers):
            rows = [[number] for number in numbers]
            committer.commit(lambda db: db.executemany("INSERT INTO numbers VALUES (?)", rows))

        with ThreadPoolExecutor(4) as threads:
            threads.submit(committer.commit, lambda db: disk.wait())
            time.sleep(0.05)
            writes = [threads.submit(add, *numbers) for numbers in ([1], [2, 13], [3])]
            time.sleep(0.05)
            assert not any(write.done() for write in writes)
            disk.set()
        assert [write.exception() is None for write in writes] == [True, False, True]
        assert sorted(db.execute("SELECT n FROM numbers")) == [(1,), (3,)]
