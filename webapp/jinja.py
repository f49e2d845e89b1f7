"""Where the templates are, and how Jinja is set up: alike in the server and in its workers."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from flask import url_for
from jinja2 import Environment, FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket

from webapp.languages import as_html, as_text, current_request, language
from webapp.solver import (
    Listing,
    Message,
    Number,
    Plural,
)


def asset_folder(name: str) -> Path:
    """Find a folder that is inside the package when installed, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def memoised(macro: Callable[..., Any]) -> Callable[..., Any]:
    """Cache a macro that is imported without context, by its arguments.

    The key also has the language and the server's prefix, on which its words and links depend.
    """
    cached = lru_cache(1024, typed=True)(lambda _, *given, **named: macro(*given, **named))

    def call(*given: object, **named: object) -> Any:
        request = current_request()
        return cached((request and request.root_path, language()), *given, **named)

    return call


class _BytecodeCache(FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a full disk costs time, and nothing else
            super().dump_bytecode(bucket)


def configured(jinja: Environment) -> Environment:
    jinja.undefined, jinja.cache = StrictUndefined, {}  # the usual cache has a lock
    # The cache cannot tell that the settings below have changed, so its pattern counts them.
    jinja.bytecode_cache = _BytecodeCache(pattern="parlour-2-%s.cache")
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = vars(jinja)["newstyle_gettext"] = True
    jinja.globals.update(_=Message, gettext=Message, ngettext=Plural, language=language)
    jinja.globals.update(Listing=Listing, Number=Number)
    jinja.finalize, jinja.filters["as_text"] = as_html, as_text
    jinja.globals.update(
        fresh_id=partial(secrets.token_hex, 4), memoised=memoised, url_for=memoised(url_for)
    )
    # Jinja's own ChainMap is walked at every import, which takes a tenth of a page's time.
    vars(jinja)["make_globals"] = lambda own: {**jinja.globals, **(own or {})}
    return jinja
