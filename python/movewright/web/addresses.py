"""This machine's addresses, in the order in which a phone is likely to reach them."""

import re
import subprocess
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import ifaddr

_DEFAULT_ROUTE = re.compile(
    r"""^\ *(?:
        \S+\s+0{8}(?:\s+\w+){5}\s+0{8}  # Linux: the adapter first, and the mask eighth
        | default                       # macOS: the adapter follows
        | 0\.0\.0\.0\ +0\.0\.0\.0       # Windows: the adapter's address follows
    )[ \t].*""",
    re.MULTILINE | re.VERBOSE,
)
_SECONDS_FOR_NETSTAT = 5


def reachable(address: str) -> list[str]:
    """How a link names the address that is listened on, or each that it stands for."""
    bound = ip_address(address)
    found = [bound]
    if bound.is_unspecified:
        routes = [line.split() for line in _DEFAULT_ROUTE.findall(_routing_table())]
        ranks = {}
        for adapter in ifaddr.get_adapters():
            texts = [own.ip if isinstance(own.ip, str) else own.ip[0] for own in adapter.ips]
            names = {adapter.name, *texts}
            route = next((n for n, words in enumerate(routes) if names & {*words}), len(routes))
            for ip in map(ip_address, texts):
                # Home networks are 192.168 more often than not, but so are virtual machines'.
                ranks[ip] = ip.is_loopback, route, not str(ip).startswith("192.168.")
        found = [ip for ip in ranks if ip.version == bound.version and not ip.is_link_local]
        found.sort(key=ranks.__getitem__)
    return [f"[{ip}]" if ip.version == 6 else str(ip) for ip in found] or ["localhost"]


def _routing_table() -> str:
    """As the system prints it, or nothing. No packet is sent."""
    with suppress(OSError):
        return Path("/proc/net/route").read_text("ascii", "replace")
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=_SECONDS_FOR_NETSTAT)
        return done.stdout.decode("ascii", "replace")
    return ""
