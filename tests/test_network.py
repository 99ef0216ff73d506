import ifaddr

from webapp.network import lan_addresses


def test_the_wifi_comes_before_bridges_and_tunnels(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "eth0": "169.254.3.4",
        "eth1": ("fe80::1", 0, 0),
        "bridge100": "192.168.0.1",
        "wlan0": "192.168.1.20",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.20", "192.168.0.1", "10.8.0.2", "172.17.0.1"]
