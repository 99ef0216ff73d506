import re

import pytest
from playwright.sync_api import expect

from tests.support.advising import KEEP, fill_advisor, keep_advisor, said, try_clue
from tests.support.cases import EXAMPLE_KEY, example_words
from tests.support.phone import button, give, offline_phone, press, show_turns
from tests.support.servers import serve, serve_folder
from webapp.game.links import key_link

TABLE = example_words()


@pytest.fixture
def exported(cli, tmp_path):
    assert cli("export-site", tmp_path / "www/spy").status == 0
    return tmp_path / "www"


def cached(page):
    return page.evaluate(
        """async () => {
          const all = await Promise.all((await caches.keys()).map(name => caches.open(name)));
          return (await Promise.all(all.map(cache => cache.keys()))).flat().map(r => r.url);
        }"""
    )


@pytest.mark.parametrize("host", ["server", "static"])
def test_with_the_server_gone_a_new_board_gets_its_clue(
    playwright, tmp_path, exported, client, host
):
    server, path = (serve(tmp_path), "") if host == "server" else (serve_folder(exported), "spy/")
    own = {"blue": "own", "red": "opponent"}
    question = {"names": True, "audience": "auto"}
    for word, role in zip(TABLE, EXAMPLE_KEY.cells, strict=True):
        question.setdefault(own.get(role, role), []).append(word)
    best = client.post("/api/advice", json=question).json["best"]

    with offline_phone(playwright, tmp_path / "profile", server, path, keep_advisor) as page:
        fill_advisor(page, server.url + path, TABLE, EXAMPLE_KEY)
        expect(page.locator(".clue").first).to_contain_text(said(best))
        assert [worker.url.rpartition("/")[2] for worker in page.workers] == ["advisor-worker.js"]
        try_clue(page, "spice", 2)
        expect(page.locator(".picks li").first).to_contain_text(re.compile("Curry|Salt"))

        show_turns(page, key_link(server.url + path, EXAMPLE_KEY, TABLE))
        give(page, "Cooking", 3, "Curry", "Salt", "Cookie")
        give(page, "Character", 3, "Lambda", "String")
        page.get_by_role("link", name="Review the clues").click()
        expect(page.locator(".clue").last).to_contain_text(said(best))
        expect(page.locator(".cell.found")).to_have_count(0)
        press(page, "Next")
        expect(page.locator(".clue").first).to_contain_text(re.compile("Risky.*String"))
        expect(page.locator(".cell.found")).to_have_count(3)


def test_the_lexicon_is_no_part_of_the_precache_and_outlives_an_update(
    page, exported, cli, monkeypatch
):
    with serve_folder(exported) as server:
        page.goto(server.url + "spy/")
        expect(page.get_by_text("Ready offline")).to_be_visible()
        before = cached(page)
        assert not [url for url in before if url.endswith(".lex")]
        keep_advisor(page)

        monkeypatch.setenv("SPYMASTER_PUBLIC_URL", "https://new.test/")
        cli("export-site", exported / "spy")
        page.goto(server.url + "spy/")
        page.evaluate("navigator.serviceWorker.ready.then(ready => ready.update()).then(() => {})")
        with page.expect_navigation():
            press(page, "Update the app")
    fill_advisor(page, server.url + "spy/", TABLE, EXAMPLE_KEY)
    press(page, "Remove")
    expect(page.get_by_role("alert")).to_contain_text("Keep the advisor on this phone first")
    assert sorted(cached(page)) == sorted(before)


@pytest.mark.parametrize("fault", ["cut short", "stopped", "cancelled"])
def test_an_interrupted_download_leaves_nothing_behind(new_page, exported, fault):
    page = new_page(service_workers="block")
    lexicon = (exported / "spy/lexicon/english.lex").read_bytes()
    held = []
    faults = {
        "cut short": lambda route: route.fulfill(body=lexicon[:1_000_000]),
        "stopped": lambda route: route.abort(),
        "cancelled": lambda route: held.append(route),
    }
    page.route("**/*.lex", faults[fault], times=1)
    with serve_folder(exported) as server:
        page.goto(server.url + "spy/#/advisor")
        page.get_by_label("Clues", exact=True).check()
        with page.expect_request("**/*.lex"):
            page.get_by_role("button", name=KEEP).click()
        if fault == "cancelled":
            expect(page.get_by_role("progressbar")).to_be_visible()
            press(page, "Cancel")
        else:
            expect(page.locator(".keeping [role=alert]")).to_contain_text("The download")
        page.get_by_role("button", name=KEEP).wait_for()
        assert cached(page) == []
        page.get_by_role("button", name=KEEP).click()
        expect(button(page, "Remove")).to_be_visible()
