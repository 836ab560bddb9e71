import time

import pytest

from rummikub.classroom.store import Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "data")


@pytest.fixture
def group(store):
    group = store.classes.make("5B")
    store.work.add_chapter(group.id, "08-splitting-a-run")
    return group


@pytest.fixture
def later(monkeypatch):
    def by(seconds):
        now = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: now)

    return by
