"""Each language's catalogue and word lists."""

import ast

import pytest
from babel.messages.catalog import Catalog

from scripts.catalogues import PYTHON_CALLS, ROOT, faults, source_messages
from webapp.game.words import card_form, card_picture
from webapp.language import LANGUAGES, _, n_, read_catalogue, speaking
from webapp.wordlists.builtin import built_in, default_list

OTHERS = [code for code in LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def source():
    return source_messages()


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_has_every_message_with_its_parameters(source, code):
    found = list(faults(source, read_catalogue(code)))
    assert found == [], "Run python -m scripts.catalogues, and translate what is new"


def test_messages_are_found_in_scripts_pages_and_paper(source):
    places = {path.partition(".")[2] for message in source for path, _line in message.locations}
    assert places == {"js", "html", "py"}
    assert source.get("{count} guess left").pluralizable


def test_no_message_hides_from_the_catalogue(source):
    """Before Python 3.12, Babel does not look inside an f-string."""
    said = {
        call.args[0].value
        for package in ("webapp", "printables")
        for path in (ROOT / package).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", None) in PYTHON_CALLS
        and isinstance(call.args[0], ast.Constant)
    }
    assert "Score sheet" in said
    assert [text for text in said if text not in source] == []


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        (("", "", ""), "Missing"),
        (("{side}", "{count} {side}"), "Wrong number of plural forms"),
        (("{side}", "{count} {strona}", "{count} {side}"), "Other parameters"),
        (("{side}", "{count} {side} {", "{count} {side}"), "Other parameters"),
        (("jedna {side}", "{count} {side}", "{count} {side}"), None),
    ],
)
def test_the_check_names_each_kind_of_fault(given, fault):
    text = ("{count} card for {side}", "{count} cards for {side}")
    source, catalogue = Catalog(), Catalog("pl")
    source.add(text)
    catalogue.add(text, given)
    assert list(faults(source, catalogue)) == ([f"{fault}: {text[0]}"] if fault else [])


def test_plurals_and_numbers_are_the_languages_own_and_the_rest_is_english():
    with speaking("pl"):
        said = [n_("{count} guess left", "{count} guesses left", n) for n in (2, 5, 22, 25_000)]
        assert _("In no catalogue, {name}.", name="Ola") == "In no catalogue, Ola."
    assert said[0].replace("2", "22") == said[2] != said[1].replace("5", "22")
    assert "25\N{NO-BREAK SPACE}000" in said[3]


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_its_own_lists(code):
    names = [default_list(code, variant) for variant in ("classic", "family", "pictures")]
    assert names == [f"general-{code}", f"kids-{code}", f"pictures-{code}"]
    general, kids, pictures = (built_in(name).words for name in names)
    assert len(general) >= 400
    for cards in (general, kids, pictures):
        forms = [card_form(card) for card in cards]
        assert [form for form in forms if forms.count(form) > 1] == []
    for cards, original in ((kids, "kids"), (pictures, "pictures")):
        assert list(map(card_picture, cards)) == list(map(card_picture, built_in(original).words))
