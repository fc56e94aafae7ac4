"""`movewright serve`"""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Thread

from movewright.cli.screen import Screen
from movewright.core.extras import import_extra
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.spec import Answer

_USUAL_PORT = 8636
_EVERY_ADDRESS = "0.0.0.0"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, default=_USUAL_PORT, metavar="N", help="%(default)s; 0 for a free one")
    add(
        "--host",
        nargs="?",
        const=_EVERY_ADDRESS,
        metavar="ADDRESS",
        help="let in a phone that has the printed link; on every address unless one is given",
    )
    add("--no-browser", action="store_true", help="do not open the page")
    usual = str(_usual_folder()).replace("%", "%%")
    add("--folder", type=Path, metavar="DIR", help=msg("keep the games here, not in {}", usual))


def run(spec: object, options: Namespace) -> Answer:
    port = whole_number("--port", options.port, 0, 65_535)
    folder = options.folder or _usual_folder()
    segno = import_extra("segno", "web")
    server = import_extra("movewright.web.server", "web").Server(folder, options.host, port)
    first, *others = links = server.links
    screen = Screen(sys.stdout, options.say)
    screen.show([[msg("Movewright is at {}", first)], *([msg("and at {}", at)] for at in others)])
    if server.access.token:
        is_unicode = screen.safe("█") == "█"
        segno.make(first, micro=False).terminal(sys.stdout, compact=is_unicode, border=2)
        note = msg("Scan this on the same network. Whoever has the link can see every game.")
        screen.show([[note]])
    screen.show([[msg("Games are kept in {}. Ctrl-C stops the server.", folder)]])
    sys.stdout.flush()
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        if not options.no_browser:
            import webbrowser

            link = _private_redirect(links[-1], stack) if server.access.token else links[-1]
            # A browser in the terminal does not return until it is closed.
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.serve_until_stopped()
    return Answer({"links": links, "folder": str(folder)}, ())


def _private_redirect(link: str, stack: ExitStack) -> str:
    """A file that leads to the link, since other users can read a browser's command line."""
    from html import escape
    from tempfile import TemporaryDirectory

    page = Path(stack.enter_context(TemporaryDirectory(prefix="movewright-")), "open.html")
    page.write_text(f'<meta http-equiv="refresh" content="0; url={escape(link)}">', "utf-8")
    return page.as_uri()


def _usual_folder() -> Path:
    base = os.environ.get("XDG_DATA_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".local" / "share") / "movewright" / "tables"
