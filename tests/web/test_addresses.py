"""The order of the links. The adapters and the routes are made up, and no socket is opened."""

from types import SimpleNamespace

import pytest

from movewright.web import addresses

ADAPTERS = {
    "lo": ["127.0.0.1"],
    "docker0": ["172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3"],
    "virbr0": ["192.168.122.1"],
    "en0": ["10.0.0.7"],
}
ROUTES = {
    "linux": """Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU
docker0\t00000000\t010011AC\t0003\t0\t0\t0\t00000080\t0
en0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0
""",
    "macos": """Destination        Gateway            Flags        Netif Expire
default            10.0.0.1           UGScg          en0
default            link#22            UCSIg       virbr0      !
""",
    "windows": """Network Destination        Netmask          Gateway       Interface  Metric\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.7     35\r
    192.168.122.0    255.255.255.0         On-link    192.168.122.1    281\r
""",
}


@pytest.fixture
def links(monkeypatch):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in ADAPTERS.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)

    def links(routes):
        monkeypatch.setattr(addresses, "_routing_table", lambda: routes)
        return addresses.reachable("0.0.0.0")

    return links


@pytest.mark.parametrize("system", ROUTES)
def test_the_default_routes_address_comes_first(links, system):
    assert links(ROUTES[system]) == ["10.0.0.7", "192.168.122.1", "172.17.0.1", "127.0.0.1"]


def test_without_a_route_a_home_network_comes_first(links):
    assert links("") == ["192.168.122.1", "172.17.0.1", "10.0.0.7", "127.0.0.1"]


def test_one_address_stands_for_itself():
    assert addresses.reachable("::1") == ["[::1]"]
