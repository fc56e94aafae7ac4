"""The socket, the links to it, and the server that answers there."""

import secrets
import socket
from pathlib import Path

import uvicorn

from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.web.addresses import reachable
from movewright.web.api import make_app
from movewright.web.guard import Access

_LOOPBACK = "127.0.0.1"


class Server(uvicorn.Server):
    """Listens from the moment that it is made. With a `host`, it asks for a token."""

    def __init__(self, folder: Path, host: str | None, port: int) -> None:
        self.access = Access() if host is None else Access(secrets.token_urlsafe(16), host)
        self._app = make_app(folder, self.access)
        self._socket = _listen(host or _LOOPBACK, port)
        settings = uvicorn.Config(
            self._app,
            # A log of requests would hold the token.
            access_log=False,
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(settings)

    @property
    def links(self) -> list[str]:
        """The likeliest to work from a phone comes first."""
        address, port = self._socket.getsockname()[:2]
        query = f"?token={self.access.token}" if self.access.token else ""
        return [f"http://{name}:{port}/{query}" for name in reachable(address)]

    def serve_until_stopped(self) -> None:
        with self._socket:
            self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.jobs.stop()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        advice = msg("give another --port, or an address of this machine as --host")
        failure = msg("cannot listen on {}, port {}: {}; {}", host, port, cause, advice)
        raise OptionError(failure) from None
