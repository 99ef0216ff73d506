import json
import os
import socket
import subprocess

import pytest
import zxingcpp
from PIL import Image

from tests.support.cases import KEYS
from tests.support.servers import SPYMASTER
from webapp.cli.serve import announce

CODE = next(case["code"] for case in KEYS["keys"] if case.get("seed") == "orbit-mall")


def read_terminal_qr(text):
    rows = []
    for line in text.splitlines():
        if line and set(line) <= set("▀▄█\xa0"):
            rows += [[0 if c in dark else 255 for c in line] for dark in ("▀█", "▄█")]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(v for row in rows for v in row))
    return zxingcpp.read_barcode(image.resize((image.width * 6, image.height * 6), 0)).text


def test_a_card_is_the_same_whatever_the_count(cli):
    three, five = (cli("key", "--seed", "orbit-mall", "--count", n, "--json").out for n in (3, 5))
    assert three.splitlines() == five.splitlines()[:3]
    assert len(set(five.splitlines())) == 5
    assert json.loads(three.splitlines()[0])["code"] == CODE


def test_a_code_may_be_typed_with_spaces_or_pasted_as_a_link(cli, client):
    expected = client.get(f"/api/keys/{CODE}").json["cells"]
    for typed in (CODE.lower().split("-"), [f"https://example.org/#{CODE}&later=1"]):
        assert json.loads(cli("key", *typed, "--json").out)["cells"] == expected


def test_keys_with_no_seed_differ(cli):
    assert cli("key", "--json").out != cli("key", "--json").out


def test_the_terminal_shows_the_grid_and_a_qr_code_that_scans(cli, monkeypatch):
    shown = cli("key", CODE).out
    assert read_terminal_qr(shown) == CODE
    assert sum(line.count("X") for line in shown.splitlines() if line[:2] in "1 2 3 4 5 ") == 1
    monkeypatch.setenv("SPYMASTER_PUBLIC_URL", "https://example.org/game")
    assert read_terminal_qr(cli("key", CODE).out) == f"https://example.org/game/#{CODE}"


def test_lan_start_prints_the_address_and_its_qr_code(capsys):
    announce(8000, ["http://192.0.2.7:8000/"])
    shown = capsys.readouterr().out
    assert "open http://192.0.2.7:8000/" in shown
    assert read_terminal_qr(shown) == "http://192.0.2.7:8000/"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["key", "ABC"], "9, 11 or 13"),
        (["key", KEYS["refused"][3]], "typo"),
        (["key", CODE, "--seed", "x"], "leave out"),
        (["key", "--seed", " "], "seed is empty"),
        (["key", "--count", "0"], "--count"),
        (["key", "--count", "many"], "--count"),
        (["key", "--variant", "chess"], "classic, pictures, duet, family"),
        (["serve", "--port", "70000"], "--port"),
        (["export-site", __file__], "is a file"),
        (["export-site", f"{__file__}/site"], "Not a directory"),
        (["kye"], "No such command"),
    ],
)
def test_bad_arguments_get_one_clear_line(cli, args, cause):
    assert cause in cli(*args).refusal


def test_a_busy_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in cli("serve", "--port", port).refusal


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "example.org"),
        ("PUBLIC_URL", "javascript:alert(1)"),
        ("PUBLIC_URL", "https://example.org/#x"),
        ("PUBLIC_URL", "https://[bad/"),
        ("ADVISOR", "maybe"),
        ("PROXIES", "-1"),
    ],
)
def test_a_bad_setting_is_named(cli, monkeypatch, name, value):
    monkeypatch.setenv(f"SPYMASTER_{name}", value)
    assert f"SPYMASTER_{name}" in cli("key").refusal


@pytest.mark.parametrize(
    ("args", "shown"), [(["key"], "◆"), (["referee", "кот", "котёл"], "котёл")]
)
def test_output_is_utf8_where_the_locale_is_not(args, shown):
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert shown in subprocess.check_output([SPYMASTER, *args], env=env).decode()
