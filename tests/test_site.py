import gzip
import json
import re
import shutil
from posixpath import dirname, join, normpath

import brotli
import pytest

from webapp import site
from webapp.config import Settings


def precache(worker):
    return json.loads(re.search(r"RELEASE = (.*);", worker.decode())[1])


@pytest.mark.parametrize("advisor", [True, False])
def test_the_precache_is_small_and_holds_every_file_that_it_names(tmp_path, advisor):
    files = site.build_site(Settings(tmp_path, advisor=advisor), on_server=False)
    cached = precache(files["sw.js"])["files"]
    named = {
        normpath(join(dirname(name), target))
        for name in cached
        if name.endswith((".js", ".css"))
        for target in re.findall(r'"(\.\.?/[\w./-]+\.(?:js|woff2|svg))"', files[name].decode())
    }
    named |= set(re.findall(r'(?:src|href)="(\w[^"]+)"', files["index.html"].decode()))
    assert any("scanner" in name for name in named)
    assert named <= set(cached)
    # A phone also keeps its own language's messages and lists.
    assert len(cached) + 2 <= 25
    assert any("advisor" in name or "lexicon" in name for name in files) == advisor


def test_any_changed_file_makes_a_new_release(tmp_path, monkeypatch):
    def release():
        return precache(site.build_site(Settings(tmp_path), on_server=True)["sw.js"])["hash"]

    before = release()
    monkeypatch.setattr(site, "PWA", shutil.copytree(site.PWA, tmp_path / "pwa"))
    assert release() == before
    with (site.PWA / "dist/css/key.css").open("a") as styles:
        styles.write("\n")
    assert release() != before


def test_a_public_url_stays_text_in_the_page(tmp_path):
    url = "https://example.org/</script><script>alert(1)</script>/"
    page = site.build_site(Settings(tmp_path, public_url=url), on_server=False)["index.html"]
    facts = re.search(r'type="application/json">(.*?)</script>', page.decode())[1]
    assert json.loads(facts)["publicUrl"] == url


def test_an_export_replaces_an_earlier_one_and_nothing_else(cli, tmp_path, monkeypatch):
    folder = tmp_path / "site"
    assert cli("export-site", folder).status == 0
    (folder / "CNAME").write_text("mine")
    monkeypatch.setenv("SPYMASTER_ADVISOR", "false")
    assert cli("export-site", folder).status == 0
    assert (folder / "CNAME").read_text() == "mine"
    assert [path for path in folder.rglob("*") if re.search("advisor|lexicon", path.name)] == []

    (tmp_path / "index.html").write_text("mine")
    assert "in the way" in cli("export-site", tmp_path).refusal
    assert (tmp_path / "index.html").read_text() == "mine"


def test_files_are_typed_compressed_and_revalidated(client):
    script = "/" + re.search(r'src="(js/.*?)"', client.get("/").text)[1]
    plain = client.get(script)
    assert plain.mimetype == "text/javascript"
    for accepted, unpack in (("gzip, deflate", gzip.decompress), ("gzip, br", brotli.decompress)):
        assert unpack(client.get(script, headers={"Accept-Encoding": accepted}).data) == plain.data
    again = client.get(script, headers={"If-None-Match": plain.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert client.head(script).data == b""
    assert client.get("/js/../../pyproject.toml").status_code == 404


def test_a_sub_path_with_no_slash_gains_one(client):
    response = client.get(environ_overrides={"SCRIPT_NAME": "/games/spy", "PATH_INFO": ""})
    assert (response.status_code, response.location) == (308, "./spy/")


def test_the_advisor_can_be_switched_off(make_app, cli, monkeypatch):
    client = make_app(advisor=False).test_client()
    for path in ("/api/lexicons", "/lexicon/english.lex", "/js/advisor-worker.js"):
        assert client.get(path).status_code == 404
    assert client.post("/api/advice", json={}).status_code == 404
    monkeypatch.setenv("SPYMASTER_ADVISOR", "false")
    assert "advise" not in cli("--help").out
    assert "No such command" in cli("advise").refusal
