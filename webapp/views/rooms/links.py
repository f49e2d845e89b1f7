"""Links for other devices."""

import io
from urllib.parse import urlsplit

from flask import Response, current_app, g, request

from webapp.server.networks import unmapped
from webapp.server.sharing import Status

PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
)


def site() -> str:
    """Return the site's address as other devices reach it, even for a host at 127.0.0.1."""
    status = sharing_status()
    return (status and status.site) or _own_site()


def _own_site() -> str:
    """Return the site's address as the browser that is asking has it."""
    return f"{request.scheme}://{request.host}"


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return unmapped(host).is_loopback or unmapped(host).is_unspecified
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


def sharing_status() -> Status | None:
    """Return how the server is shared, if it can be and the browser is on the same machine."""
    if "sharing_status" not in g:
        sharing = current_app.extensions.get("sharing")  # which only `parlour` gives
        g.sharing_status = sharing.refresh() if sharing and _is_from_this_machine() else None
    status: Status | None = g.sharing_status
    return status


def _is_from_this_machine() -> bool:
    """Whether the request came straight from a browser here. A proxy here also uses loopback."""
    is_proxied = (
        any(name in request.headers for name in PROXY_HEADERS)
        or request.environ["SERVER_PROTOCOL"] == "HTTP/1.0"  # as nginx long was by default
        or _is_from_a_page_elsewhere()
    )
    return (
        not is_proxied
        and unmapped(request.environ["REMOTE_ADDR"]).is_loopback
        and is_local(_own_site())  # any other name may be a stranger's, pointed at 127.0.0.1
    )


def _is_from_a_page_elsewhere() -> bool:
    """Whether the browser knows this site by another address, as when a proxy rewrites `Host`."""
    is_link_from_outside = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    pages = request.origin, None if is_link_from_outside else request.referrer
    return any(page and not f"{page}/".startswith(f"{_own_site()}/") for page in pages)


def qr_code(link: str) -> Response:
    import segno  # here, so that starting the server does not wait for it

    svg = io.BytesIO()
    segno.make_qr(link).save(svg, kind="svg", light="white", omitsize=True)
    return Response(svg.getvalue(), mimetype="image/svg+xml")
