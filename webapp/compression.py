"""Compresses replies with gzip, the one coding that browsers also accept over plain http."""

import gzip
import io
import secrets

from flask import Response, request

SMALLEST = 500  # bytes; a shorter reply fits one packet anyway
QUICKEST = 1  # gzip's level. The default saves a page another 15%, in three times as long
MOST_PADDING = 100  # bytes


def wants_gzip(response: Response) -> bool:
    """Return whether to compress a reply, and mark it as depending on the browser's choice."""
    kind = response.mimetype or ""
    if response.is_streamed or not (kind.startswith("text/") or kind.endswith(("json", "xml"))):
        return False
    if "Content-Encoding" in response.headers or (response.content_length or 0) < SMALLEST:
        return False
    response.vary.add("Accept-Encoding")
    return request.accept_encodings["gzip"] > 0


def compress(response: Response) -> Response:
    if wants_gzip(response):
        response.direct_passthrough = False  # as `send_file` leaves it
        # A private page's length must not tell how well a guess matches its tokens (BREACH).
        padding = secrets.randbelow(MOST_PADDING) if response.cache_control.no_store else 0
        with gzip.GzipFile("x" * padding, "wb", QUICKEST, packed := io.BytesIO(), 0) as file:
            file.write(response.get_data())
        response.set_data(packed.getvalue())
        response.content_encoding = "gzip"
    return response
