"""Links for other devices."""

import io
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Response, current_app, request


def site() -> str:
    """Return the site's address as other devices reach it, even for a host at 127.0.0.1."""
    own = f"{request.scheme}://{request.host}"
    return str(current_app.config.get("NETWORK_SITE", own)) if is_local(own) else own


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def qr_code(link: str) -> Response:
    import segno  # here, so that starting the server does not wait for it

    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="white", omitsize=True)
    return Response(svg.getvalue(), mimetype="image/svg+xml")
