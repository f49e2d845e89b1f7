"""How Jinja is set up for pages: alike in the server and in its workers."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from flask import url_for
from jinja2 import Environment, FileSystemBytecodeCache
from jinja2.bccache import Bucket

from webapp.languages import as_html, as_text, current_request, language
from webapp.templating import set_up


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
    set_up(jinja)
    jinja.cache = {}  # the usual cache has a lock
    # The cache cannot tell that Jinja's settings have changed, so its pattern counts them.
    jinja.bytecode_cache = _BytecodeCache(pattern="parlour-2-%s.cache")
    jinja.globals.update(language=language)
    jinja.finalize, jinja.filters["as_text"] = as_html, as_text
    jinja.globals.update(
        fresh_id=partial(secrets.token_hex, 4), memoised=memoised, url_for=memoised(url_for)
    )
    # Jinja's own ChainMap is walked at every import, which takes a tenth of a page's time.
    vars(jinja)["make_globals"] = lambda own: {**jinja.globals, **(own or {})}
    return jinja
