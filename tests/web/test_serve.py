"""The command, as a process."""

import signal
import subprocess
import sys
from pathlib import Path
from queue import SimpleQueue

import httpx
import pytest

from movewright.cli import main


@pytest.mark.parametrize("host", [[], ["--host", "127.0.0.1"]], ids=["loopback", "token"])
def test_it_serves_the_printed_link_until_ctrl_c(tmp_path, host):
    options = ["--port", "0", "--no-browser", "--folder", str(tmp_path), *host]
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", "-m", "movewright", "serve", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            link = process.stdout.readline().split()[-1]
            assert link.startswith("http://127.0.0.1:")
            assert ("?token=" in link) == bool(host)
            page = httpx.get(link, follow_redirects=True, trust_env=False, timeout=60)
            assert "<title>Movewright</title>" in page.text
        finally:
            process.send_signal(signal.SIGINT)
        assert ("█" in process.stdout.read()) == bool(host)
        assert (process.wait(60), process.stderr.read()) == (0, "")


def test_a_port_that_is_taken_is_reported(server, tmp_path, capsys):
    port = str(httpx.URL(server.url).port)
    assert main(["serve", "--port", port, "--no-browser", "--folder", str(tmp_path)]) == 2
    assert f"cannot listen on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_a_missing_extra_is_named_with_its_command(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "segno", None)
    assert main(["serve"]) == 2
    assert "pip install '.[web]'" in capsys.readouterr().err


def test_the_browser_gets_the_token_through_a_private_file(tmp_path, monkeypatch, capsys):
    opened, seen = SimpleQueue(), []

    def serve(server):
        server._socket.close()
        page = Path(opened.get(timeout=60).removeprefix("file://"))
        seen.extend([page, page.parent.stat().st_mode & 0o777, page.read_text()])

    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("movewright.web.server.Server.serve_until_stopped", serve)
    assert main(["serve", "--port", "0", "--host", "127.0.0.1", "--folder", str(tmp_path)]) == 0
    link, (page, mode, text) = capsys.readouterr().out.split()[3], seen
    assert (mode, text) == (0o700, f'<meta http-equiv="refresh" content="0; url={link}">')
    assert link.partition("?token=")[2] not in str(page)
    assert not page.exists()
