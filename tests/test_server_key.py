import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from webapp import server_key as module
from webapp.server_key import KeyUnavailable, server_key


@pytest.fixture
def key_file(tmp_path, monkeypatch):
    monkeypatch.delenv("PARLOUR_SECRET_KEY", raising=False)
    monkeypatch.setattr(module, "key_file", lambda: tmp_path / "data" / "secret-key")
    return module.key_file()


def test_the_key_is_made_once_even_by_servers_that_race(key_file):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: server_key(), range(8)))
    assert keys == {key_file.read_bytes().strip()}
    assert len(keys.pop()) == 64
    assert list(key_file.parent.iterdir()) == [key_file]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_key(key_file):
    server_key()
    assert key_file.stat().st_mode & 0o777 == 0o600


def test_the_setting_and_the_file_are_interchangeable(key_file, monkeypatch):
    stored = server_key()
    monkeypatch.setenv("PARLOUR_SECRET_KEY", key_file.read_text().strip())
    key_file.unlink()
    assert server_key() == stored
    assert not key_file.exists()


def test_an_empty_key_file_is_not_used(key_file):
    key_file.parent.mkdir()
    key_file.touch()
    with pytest.raises(KeyUnavailable, match="is empty"):
        server_key()


def test_an_unusable_folder_says_what_to_do(key_file):
    key_file.parent.touch()
    with pytest.raises(KeyUnavailable, match="Set PARLOUR_SECRET_KEY"):
        server_key()
