"""The key from which the computer's secrets are derived. Saved games depend on it."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


class KeyUnavailable(Exception):
    """The key file cannot be used. The message says what to do."""


def data_folder() -> Path:
    return user_data_path("puzzle-parlour", appauthor=False)


def key_file() -> Path:
    return data_folder() / "secret-key"


def server_key() -> bytes:
    if key := os.environ.get("PARLOUR_SECRET_KEY"):
        return os.fsencode(key)
    path = key_file()
    try:
        if not path.exists():
            _create(path)
        stored = path.read_bytes().strip()
    except OSError as error:
        raise KeyUnavailable(
            f"Cannot use the key file {path} ({error.strerror}). Set PARLOUR_SECRET_KEY instead."
        ) from error
    if not stored:
        raise KeyUnavailable(f"The key file {path} is empty. Restore it, or delete it.")
    return stored


def _create(path: Path) -> None:
    """Make the key by linking a finished file: none is half-written, and racing servers agree."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            print(secrets.token_hex(32), file=file, flush=True)
            os.fsync(file.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft)
