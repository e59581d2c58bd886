"""Which addresses `serve` prints and invitations use. Nothing here opens a socket."""

import ifaddr
import pytest

from lobby.server.management.commands.serve import Command, own_name
from lobby.web import address


@pytest.fixture
def adapters(monkeypatch):
    monkeypatch.setattr(address, "_lan_url", "")

    def install(named):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name)])
            for name, ip in [("lo", "127.0.0.1"), *named]
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return install


@pytest.mark.parametrize("real", ["192.168.178.20", "10.0.0.1", "172.16.4.9"])
@pytest.mark.parametrize(
    "virtual",
    [
        ("vboxnet0", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("virbr0", "192.168.122.1"),
        ("bridge100", "192.168.64.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.6"),
    ],
)
def test_the_real_network_comes_before_a_virtual_one(adapters, virtual, real):
    adapters([virtual, ("wlan0", real)])
    assert address.lan_addresses() == [real, virtual[1]]


@pytest.mark.parametrize(
    ("came_by", "invitation"),
    [
        *((name, "192.168.7.9") for name in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "pi")),
        *((name, name) for name in ("10.0.0.5", "pi.fritz.box", "[fd00::2]")),
    ],
)
def test_an_invitation_keeps_the_address_that_its_host_came_by_if_others_can_use_it(
    monkeypatch, settings, rf, came_by, invitation
):
    settings.ALLOWED_HOSTS = ["*"]
    monkeypatch.setattr(address, "_lan_url", "http://192.168.7.9:8123")
    request = rf.get("/", HTTP_HOST=f"{came_by}:8123")
    assert address.site_url(request) == f"http://{invitation}:8123"


def test_the_printed_address_is_one_that_is_served():
    hosts = ("0.0.0.0", "::", "::1", "10.0.0.5")
    assert [own_name(host) for host in hosts] == ["127.0.0.1", "[::1]", "[::1]", "10.0.0.5"]


@pytest.mark.parametrize(
    ("bound", "printed"),
    [
        ("0.0.0.0", "On your network: http://192.168.7.9:80/ or http://10.0.0.5:80/"),
        ("::", "On your network: http://[fd00::2]:80/"),
        ("10.0.0.5", "On your network: http://10.0.0.5:80/"),
        ("127.0.0.1", "It listens on no network address, so only this machine can play."),
    ],
)
def test_lan_names_only_the_addresses_that_it_listens_on(adapters, capsys, bound, printed):
    adapters([("eth0", ip) for ip in ("10.0.0.5", "fe80::1", "fd00::2", "192.168.7.9")])
    Command().tell_lan(80, bound)
    assert capsys.readouterr().out.splitlines()[0] == printed
