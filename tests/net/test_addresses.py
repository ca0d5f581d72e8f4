import ifaddr
import pytest

from net.addresses import CannotListen, lan_address, listen


def adapters(**addresses):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]


def test_the_rooms_network_wins_over_loopback_containers_and_tunnels():
    found = adapters(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        tun0="10.8.0.2",
        eth0="169.254.3.4",
        eth1=("fe80::1", 0, 0),
        wlan0="192.168.1.23",
    )
    assert lan_address(found) == "192.168.1.23"


def test_a_computer_with_no_network_offers_loopback():
    assert lan_address([]) == "127.0.0.1"


def test_a_port_in_use_says_what_to_do():
    with listen("127.0.0.1", 0) as taken, pytest.raises(CannotListen, match="--port"):
        listen("127.0.0.1", taken.getsockname()[1])
