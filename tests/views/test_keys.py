import json

import pytest

from tests.support.cases import KEYS
from tests.support.phone import read_qr

CODE = KEYS["links"][0]["code"]


@pytest.mark.parametrize("variant", ["classic", "pictures", "duet"])
def test_the_api_and_the_command_deal_the_same_deck(client, cli, variant):
    lines = cli("key", "--seed", "0", "--variant", variant, "--count", 2, "--json").out
    for card, line in enumerate(lines.splitlines(), start=1):
        key = client.get(f"/api/keys?seed=0&variant={variant}&card={card}").json
        assert key == {**json.loads(line), "url": f"http://localhost/#{key['code']}"}
        assert key == client.get(f"/api/keys/{key['code'].lower()}").json
        assert ("sides" in key, "cells" in key) == (variant == "duet", variant != "duet")


def test_an_empty_seed_draws_a_new_key(client):
    assert len({client.get("/api/keys?seed=&variant=").json["code"] for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("settings", "browsed_at", "link"),
    [
        ({}, "http://localhost:8000", CODE),
        ({}, "http://[::1]:8000", CODE),
        ({}, "http://0.0.0.0:8000", CODE),
        (
            {"lan_url": "http://192.0.2.7:8000/"},
            "http://127.0.0.1",
            f"http://192.0.2.7:8000/#{CODE}",
        ),
        ({}, "https://games.test/spy", f"https://games.test/spy/#{CODE}"),
        (
            {"public_url": "https://pages.test/s/"},
            "http://games.test",
            f"https://pages.test/s/#{CODE}",
        ),
    ],
)
def test_a_qr_code_names_only_an_address_that_a_phone_can_reach(
    make_app, page, settings, browsed_at, link
):
    image = make_app(**settings).test_client().get(f"/api/keys/{CODE}/qr.svg", base_url=browsed_at)
    assert image.mimetype == "image/svg+xml"
    page.set_content(image.text)
    assert read_qr(page.locator("svg")) == link


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/api/keys/ABC", 400, "9, 11 or 13"),
        ("/api/keys/ZZZ-ZZZ-ZZZ/qr.svg", 400, "typo"),
        ("/api/keys?variant=chess", 400, "variant"),
        ("/api/keys?seed=" + "x" * 201, 400, "seed"),
        ("/api/keys?card=0", 400, "card"),
        ("/api/keys?card=" + "9" * 5000, 400, "card"),
        ("/api/nothing", 404, "no such"),
    ],
    ids=range(7),
)
def test_bad_requests_get_a_json_error(client, path, status, cause):
    response = client.get(path)
    assert response.status_code == status
    assert cause in response.json["error"]
