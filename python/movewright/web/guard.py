"""Who may talk to the server: its own page, and with a token only those who were given the link."""

from http import HTTPStatus
from ipaddress import ip_address
from secrets import compare_digest
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; "  # a deck holds its images as data
        "object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_NO_TOKEN = (
    "Open the link that 'movewright serve' printed, or scan its QR code.\n"
    "Open de link die 'movewright serve' toont, of scan de QR-code.\n"
)


class Access(NamedTuple):
    """The default is for loopback."""

    token: str | None = None
    host: str | None = None
    """A name that the server goes by, besides its addresses."""

    def knows(self, host_header: str) -> bool:
        """Another site can point a name of its own at this machine, but not an address."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
            if "@" in host_header:
                return False
            if name in ("localhost", self.host and self.host.casefold()):
                return True
            return ip_address(name).is_loopback or self.token is not None
        except ValueError:
            return False

    def admits(self, token: str) -> bool:
        return self.token is None or compare_digest(token.encode(), self.token.encode())


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._intercept(Request(scope)) if scope["type"] == "http" else None
        await (answer or self._app)(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        access, host = self._access, request.headers.get("host", "")
        if not access.knows(host):
            return PlainTextResponse("This server does not go by that name.\n", 421)
        if request.headers.get("origin") not in (None, f"http://{host}"):
            return PlainTextResponse("Only this server's page may ask.\n", HTTPStatus.FORBIDDEN)
        if access.token is None:
            return None
        # Cookies do not tell ports apart, and two servers may run side by side.
        cookie = f"movewright-{(request.scope.get('server') or ('', 0))[1]}"
        if access.admits(request.query_params.get("token", "")):
            # The redirect takes the token out of the address bar.
            welcome = RedirectResponse("/", HTTPStatus.SEE_OTHER)
            welcome.set_cookie(cookie, access.token, max_age=7 * 24 * 3600, httponly=True)
            return welcome
        if access.admits(request.cookies.get(cookie, "")):
            return None
        return PlainTextResponse(_NO_TOKEN, HTTPStatus.FORBIDDEN)
