import html
import re
from functools import partial
from io import BytesIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from printables.errors import PrintError
from printables.qr import qr_side
from printables.typesetter import Typesetter
from tests.support.pdf import PdfPage, read_pdf
from webapp.game.codes import format_code
from webapp.game.decks import key_at
from webapp.game.keys import CLASSIC
from webapp.printing.keys import key_sheets
from webapp.printing.options import Edition
from webapp.printing.press import SHORT_PAGES, press
from webapp.printing.preview import PREVIEW_DPI
from webapp.store.lists import save_list
from webapp.views.print_form import DEFAULTS
from webapp.views.queues import POOL
from webapp.workers.turns import QueueFullError

CODE = format_code(key_at("orbit", CLASSIC))
PUBLIC = "https://example.org/play/"


def value_of(name, response):
    return html.unescape(re.search(f'name="{name}" value="([^"]*)"', response.text)[1])


@pytest.mark.parametrize("piece", ["keys", "words", "box"])
def test_the_web_and_the_command_line_make_the_same_pdf(client, cli, tmp_path, piece):
    response = client.get(f"/print/{piece}.pdf?seed=orbit&count=30&paper=letter&style=low-ink")
    options = ["--seed", "orbit", "--count", "30", "--paper", "letter", "--style", "low-ink"]
    cli("print", piece, *options, "-o", tmp_path / "out.pdf")
    assert response.mimetype == "application/pdf"
    assert response.data == (tmp_path / "out.pdf").read_bytes()


def test_the_preview_is_the_page_that_prints(client):
    query = "seed=orbit&count=10&page=2"
    preview = client.get(f"/print/keys.png?{query}")
    page = PdfPage(read_pdf(client.get(f"/print/keys.pdf?{query}").data)[1].page, PREVIEW_DPI)
    picture = Image.open(BytesIO(preview.data)).convert("RGB")
    assert ImageChops.difference(picture, page.picture).getbbox() is None
    assert preview.headers["X-Pages"] == "2"


def test_a_form_is_prefilled_or_shows_a_fresh_seed(client):
    filled = client.get("/print/keys?seed=0&variant=duet")
    assert value_of("seed", filled) == "0"
    assert 'value="duet" checked' in filled.text
    assert len({value_of("seed", client.get("/print/keys?seed=")) for _ in range(2)}) == 2


@pytest.mark.parametrize(
    ("options", "link", "expected"),
    [
        ({}, "", CODE),
        ({"lan_url": "http://192.168.1.5:8000/"}, "", CODE),
        ({"lan_url": "http://192.168.1.5:8000/"}, "server", f"http://192.168.1.5:8000/#{CODE}"),
        ({"public_url": PUBLIC}, "", f"{PUBLIC}#{CODE}"),
        ({"public_url": PUBLIC}, "code", CODE),
    ],
)
def test_where_qr_codes_lead(make_app, options, link, expected):
    client = make_app(**options).test_client()
    (page,) = read_pdf(client.get(f"/print/keys.pdf?seed=orbit&count=1&link={link}").data)
    assert page.qr_codes() == [expected]


@pytest.mark.parametrize(
    ("address", "offered", "warned"),
    [
        ("http://localhost", False, False),
        ("http://192.168.1.5:8000", True, True),
        ("https://laptop.local", True, True),
        ("https://games.example.org", True, False),
    ],
)
def test_this_server_is_offered_only_if_a_phone_could_reach_it(client, address, offered, warned):
    page = client.get("/print/keys", base_url=address).text
    assert ('value="server"' in page, "only on this network" in page) == (offered, warned)
    download = client.get("/print/keys.pdf?count=1&link=server", base_url=address)
    assert download.status_code == (200 if offered else 400)


def test_a_refused_form_keeps_what_was_typed(client):
    typed = {"title": '"><b>&', "seed": "my seed", "count": "5000", "size": "70x45"}
    response = client.get("/print/box.pdf", query_string={**typed, "list": "programming"})
    assert response.status_code == 400
    assert "from 25 to 2,000. The command line prints more." in response.text
    assert {name: value_of(name, response) for name in typed} == typed
    assert 'value="programming" checked' in response.text
    assert "<b>" not in response.text


def test_a_sent_form_needs_a_list(client):
    assert "Choose a word list" in client.get("/print/words.png?sent=1").text


def test_a_saved_list_prints_under_its_own_title_with_a_safe_file_name(app, client):
    with app.app_context():
        token = save_list('../"; DROP <b>& Ёж', [f"w{n}" for n in range(25)]).token
    assert f'value="{token}" checked' in client.get(f"/print/words?list={token}").text
    response = client.get(f"/print/words.pdf?list={token}")
    assert '../"; DROP <b>& Ёж' in read_pdf(response.data)[0].text
    assert response.headers["Content-Disposition"].endswith("''DROP-b-%D0%81%D0%B6-word-cards.pdf")


def test_every_address_follows_a_sub_path(client):
    for path in ("/print", "/print/box", "/print/event"):
        page = client.get(path, base_url="http://localhost/club").text
        addresses = re.findall(r'(?:href|src|action|data-preview)="([^"]*)"', page)
        assert addresses
        assert all(address.startswith(("/club/", "?")) for address in addresses)


ODD = ["", " ", "\0", "nan", "-inf", "1e999", "-1", "0", "2", "9" * 5000, "²", "٣", "all", "duet"]


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["keys", "box", "words", "event", "keys.pdf", "box.pdf", "event.png"]),
    st.dictionaries(
        st.sampled_from(
            [*DEFAULTS, "seed", "spare", "link", "pdf_language", "list", "page", "piece", "_anchor"]
        ),
        st.sampled_from([*ODD, "long-edge"]) | st.text(max_size=6),
        min_size=1,
        max_size=3,
    ),
)
def test_no_request_breaks_the_server(client, path, query):
    assert client.get(f"/print/{path}", query_string=query).status_code in (200, 400)


@pytest.mark.parametrize(
    ("piece", "options"),
    [
        ("keys", {"count": 120}),
        ("keys", {"count": 40, "variant": "duet"}),
        ("words", {"count": 240, "sides": "long-edge"}),
        ("box", {"count": "all", "style": "low-ink", "paper": "letter"}),
    ],
)
def test_a_long_pdf_from_a_worker_equals_the_commands(client, cli, tmp_path, piece, options):
    flags = [f"--{name}={value}" for name, value in options.items()]
    cli("print", piece, "--seed=long", *flags, "-o", tmp_path / "long.pdf")
    with client.get(f"/print/{piece}.pdf", query_string={"seed": "long", **options}) as response:
        assert response.data == (tmp_path / "long.pdf").read_bytes()
        assert len(read_pdf(response.data)) > SHORT_PAGES


def test_a_long_printout_is_drawn_from_its_order():
    too_long = partial(qr_side, "x" * 5000)
    with pytest.raises(PrintError, match="too long"):
        press(too_long, key_sheets(Edition("long"), CLASSIC, 9 * (SHORT_PAGES + 1)))


def test_an_emptied_seed_gives_the_preview_and_the_pdf_the_same_spare(client):
    spare = value_of("spare", client.get("/print/keys"))
    fields = {"seed": " ", "spare": spare, "count": 1}
    (page,) = read_pdf(client.post("/print/keys.pdf", data=fields).data)
    preview = Image.open(BytesIO(client.post("/print/keys.png", data=fields).data)).convert("RGB")
    assert page.qr_codes() == [format_code(key_at(spare, CLASSIC))]
    assert ImageChops.difference(preview, PdfPage(page.page, PREVIEW_DPI).picture).getbbox() is None


@pytest.mark.parametrize("typed", ["1,000", "1.000", " 1 000", "1\u202f000", "1'000"])
def test_a_thousand_may_be_typed_as_people_write_it(client, typed):
    plain = client.get("/print/keys.png?count=1000").headers["X-Pages"]
    assert client.get("/print/keys.png", query_string={"count": typed}).headers["X-Pages"] == plain


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("keys.png?sides=long-edge&right=99&down=x", 200),
        ("words.png?sides=fold&right=99&down=x", 200),
        ("event.png?sides=x&bleed=x&size=x", 200),
        ("keys.png?variant=duet&sides=long-edge&right=99", 400),
        ("keys.png?count=1.5", 400),
    ],
)
def test_only_a_field_that_is_shown_can_be_wrong(client, query, status):
    assert client.get(f"/print/{query}").status_code == status


@pytest.mark.parametrize("piece", ["keys", "words", "box", "event"])
def test_showing_a_form_builds_nothing(client, monkeypatch, piece):
    monkeypatch.setattr(Typesetter, "__init__", lambda *_: pytest.fail("fonts were looked for"))
    monkeypatch.setattr(POOL, "run", lambda *_: pytest.fail("a worker was kept busy"))
    assert client.get(f"/print/{piece}").status_code == 200


def test_a_full_queue_gives_the_form_back(client, monkeypatch):
    def full(*_):
        raise QueueFullError

    monkeypatch.setattr(POOL, "run", full)
    response = client.post("/print/box.pdf", data={"title": "Finals"})
    assert (response.status_code, value_of("title", response)) == (429, "Finals")
    assert client.get("/print/box.png").text.startswith("The server is busy")


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [(b"MZ not a picture", 400, "logo"), (b"x" * 4_000_000, 413, "up to 2 MB")],
    ids=["disguised", "huge"],
)
def test_a_bad_logo_is_refused_in_words(client, data, status, message):
    # Encoded here, since the test client would leave a large body in a file that it never closes.
    boundary, body = encode_multipart({"logo": FileStorage(BytesIO(data), "logo.png")})
    kind = f"multipart/form-data; boundary={boundary}"
    with client.post("/print/box.png", data=body, content_type=kind) as response:
        assert response.status_code == status
        assert message in response.text


@pytest.mark.parametrize(
    ("query", "at_least", "at_most"),
    [
        ("list={0}", 18, 18),
        ("list={0}&list=general", 18, 18),
        ("always={0}&list=programming", 18, 18),
        ("always={0}&sent=1", 18, 18),
        ("list={0}&list=general&always=none", 0, 6),
    ],
)
def test_a_short_list_is_all_in_the_box_unless_told_otherwise(
    app, client, query, at_least, at_most
):
    with app.app_context():
        token = save_list("Ours", [f"ours{n}" for n in range(18)]).token
    pages = read_pdf(client.get(f"/print/box.pdf?seed=a&{query.format(token)}").data)
    found = set(re.findall(r"ours\d+", " ".join(page.text for page in pages), re.IGNORECASE))
    assert at_least <= len(found) <= at_most
