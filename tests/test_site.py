import gzip
import json
import re
import shutil
from posixpath import dirname, join, normpath

import pytest

from webapp import site
from webapp.config import Settings


def precache(worker):
    return json.loads(re.search(r"RELEASE = (.*);", worker.decode())[1])


@pytest.mark.parametrize("advisor", [True, False])
def test_the_precache_holds_every_module_that_it_imports(tmp_path, advisor):
    files = site.build_site(Settings(tmp_path, advisor=advisor), on_server=False)
    cached = precache(files["sw.js"])["files"]
    imported = {
        normpath(join(dirname(name), target))
        for name in cached
        if name.startswith("js/")
        for target in re.findall(r'^import [^;]*? from "(\..*?)";', files[name].decode(), re.M)
    }
    assert "vendor/qr/dom.js" in imported
    assert imported <= set(cached)
    assert any("advisor" in name or "lexicon" in name for name in files) == advisor


def test_any_changed_file_makes_a_new_release(tmp_path, monkeypatch):
    def release():
        return precache(site.build_site(Settings(tmp_path), on_server=True)["sw.js"])["hash"]

    before = release()
    monkeypatch.setattr(site, "PWA", shutil.copytree(site.PWA, tmp_path / "pwa"))
    assert release() == before
    with (site.PWA / "css/home.css").open("a") as styles:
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
    plain = client.get("/js/main.js")
    assert plain.mimetype == "text/javascript"
    packed = client.get("/js/main.js", headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.data) == plain.data
    again = client.get("/js/main.js", headers={"If-None-Match": plain.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    assert client.head("/js/main.js").data == b""
    assert client.get("/js/../../pyproject.toml").status_code == 404


def test_a_sub_path_with_no_slash_gains_one(client):
    response = client.get(environ_overrides={"SCRIPT_NAME": "/games/spy", "PATH_INFO": ""})
    assert (response.status_code, response.location) == (308, "./spy/")


def test_the_advisor_can_be_switched_off(make_app, cli, monkeypatch):
    client = make_app(advisor=False).test_client()
    for path in ("/api/lexicons", "/lexicon/english.lex", "/js/ui/advisor/screen.js"):
        assert client.get(path).status_code == 404
    assert client.post("/api/advice", json={}).status_code == 404
    monkeypatch.setenv("SPYMASTER_ADVISOR", "false")
    assert "advise" not in cli("--help").out
    assert "No such command" in cli("advise").refusal


def test_no_module_waits_at_its_top_level():
    """Safari hands such a module unfinished to a second importer, and no test here runs Safari."""
    modules = list((site.PWA / "js").rglob("*.js"))
    waiting = re.compile(r"^((export )?const [^=]*= )?await ", re.M)
    assert modules
    assert [path.name for path in modules if waiting.search(path.read_text())] == []
