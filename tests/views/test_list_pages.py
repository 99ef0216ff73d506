"""The word list pages in a real browser, on a small phone, over plain HTTP."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_violations, launch_options
from tests.support.list_forms import AWKWARD, WORDS
from webapp.wordlists.limits import MAX_FILE_BYTES

TABLE = "\n".join(["English\tFrench", *(f"{word}\tle {word}" for word in [*WORDS, *AWKWARD])])


def press(page, name):
    page.get_by_role("button", name=name).click()
    page.wait_for_load_state()


def choose_file(page, data):
    file = {"name": "week_3.tsv", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Or choose a file").set_input_files(file)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_list_from_upload_to_deletion(new_page, server, scripts):
    page = new_page(java_script_enabled=scripts)

    def arrive(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        if scripts:
            assert axe_violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.goto(f"http://laptop.test:{server.port}/lists")
    page.get_by_role("link", name="Add a list").click()
    arrive("Add a word list")
    choose_file(page, TABLE.encode())
    press(page, "Check the words")
    arrive("Which column?")
    press(page, "Words in column 1")
    arrive("Check the words")
    expect(page.get_by_label("Meanings in column 2")).to_have_attribute("aria-pressed", "true")
    page.get_by_text("Correct the words").click()
    words = page.get_by_label("Words, one to a line")
    words.fill(words.input_value() + "\n🍕 pizza = la pizza")
    page.get_by_label("Title").press("Enter")
    arrive("Week 3")
    page.get_by_label("Title").fill("W" * 60)
    press(page, "Save changes")
    arrive("W" * 60)
    page.goto(page.get_by_label("Link to share").input_value())
    arrive("W" * 60)
    shown = [*(f"{word}le {word}" for word in [*WORDS, *AWKWARD]), "🍕 pizzala pizza"]
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_text(shown)
    page.get_by_role("link", name="Word lists").click()
    arrive("Word lists")
    page.get_by_role("link", name="Edit").click()
    page.get_by_text("Delete this list").click()
    press(page, "Delete for good")
    expect(page.get_by_role("status")).to_have_text("The list was deleted.")


def test_an_oversized_file_is_stopped_before_it_is_sent(page, server):
    page.goto(f"{server.url}lists/new")
    choose_file(page, b"a" * (MAX_FILE_BYTES + 1))
    field = page.get_by_label("Or choose a file")
    expect(field).to_have_js_property("validationMessage", "A word list can be at most 2 MB.")


def test_a_link_can_be_copied_over_plain_http(page, server):
    page.goto(f"http://laptop.test:{server.port}/lists/new")
    page.get_by_label("Paste your words").fill(", ".join(WORDS))
    press(page, "Check the words")
    press(page, "Save this list")
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    words = page.get_by_label("Words, one to a line")
    words.clear()
    words.press("ControlOrMeta+v")
    expect(words).to_have_value(page.get_by_label("Link to share").input_value())


def add_pets(page, server):
    page.goto(f"{server.url}lists/new")
    page.get_by_label("Paste your words").fill("cat, dog")
    press(page, "Check the words")
    page.get_by_role("button", name="Save this list").dblclick()
    expect(page.get_by_role("status")).to_have_text("Your list is saved.")
    return page.url.partition("?")[0]


def test_a_double_click_saves_one_list(page, server):
    add_pets(page, server)
    assert len(page.request.get(f"{server.url}api/lists").json()["lists"]) == 1


@pytest.mark.parametrize(("cache", "scripts"), [(True, True), (False, True), (False, False)])
def test_going_back_never_undoes_another_editors_work(playwright, server, cache, scripts):
    # Playwright turns the back/forward cache off unless it is told not to.
    kept = ["--disable-back-forward-cache"] if cache else []
    with closing(
        playwright.chromium.launch(ignore_default_args=kept, **launch_options())
    ) as browser:
        ann, bob = browser.new_page(), browser.new_page(java_script_enabled=scripts)
        bob.goto(link := add_pets(ann, server))
        anns, bobs = (page.get_by_label("Words, one to a line") for page in (ann, bob))
        anns.fill("cat\ndog\nemu")
        press(ann, "Save changes")
        expect(ann.get_by_role("link", name="3 words")).to_be_visible()

        bobs.fill("cat\ndog\nfox\nFOX")
        # Playwright loses its hold on a page that returns from the cache, so this asks Chromium.
        session = bob.context.new_cdp_session(bob)

        def run(script):
            return session.send("Runtime.evaluate", {"expression": script})["result"].get("value")

        def until(script):
            deadline = time.monotonic() + 20
            while not run(f"document.readyState === 'complete' && Boolean({script})"):
                assert time.monotonic() < deadline, script
                time.sleep(0.05)

        def leave_and_return(leave, sign):
            run(leave)
            until(f"document.querySelector('{sign}')")
            run("history.back()")
            until("document.querySelector('#edit-link')")

        # Chromium caches a page that is left by a link, and never one that is left by its form.
        run("window.wasKept = true")
        leave_and_return("""document.querySelector('nav [href$="/lists"]').click()""", ".tiles")
        assert run("Boolean(window.wasKept)") == cache
        restored = "cat\ndog\nfox\nFOX" if scripts else "cat\ndog\nemu"
        assert run("text.value") == restored
        leave_and_return(
            "text.value += '\\nDOG'; text.dispatchEvent(new Event('input', {bubbles: true}));"
            "text.form.requestSubmit()",
            "[role=alert]",
        )
        assert run("text.value") == restored + "\nDOG" * scripts
        run("text.value = text.value.replace(/FOX|DOG/g, '') + '\\nowl'; text.form.submit()")
        until("location.search")

        ann.goto(link)
        expect(anns).to_have_value("cat\ndog\nemu\nfox\nowl" if scripts else "cat\ndog\nemu\nowl")
